#pragma once
#include "core/compute/host_backend.h"

#include <algorithm>

namespace nibble {

/// Row-major floats in host memory, zero at first.
class Table {
public:
    Table() = default;
    Table(int rows, int columns) : m_rows(rows), m_columns(columns), m_values(static_cast<std::size_t>(rows) * columns)
    {
    }

    int rows() const { return m_rows; }
    int columns() const { return m_columns; }
    float* operator[](int row) { return m_values.data() + static_cast<std::size_t>(row) * m_columns; }
    const float* operator[](int row) const { return m_values.data() + static_cast<std::size_t>(row) * m_columns; }
    std::span<float> row(int index) { return {(*this)[index], static_cast<std::size_t>(m_columns)}; }
    std::span<const float> row(int index) const { return {(*this)[index], static_cast<std::size_t>(m_columns)}; }
    std::span<float> values() { return m_values; }
    std::span<const float> values() const { return m_values; }
    TableView<float> view() { return {m_values.data(), m_rows, m_columns, m_columns}; }
    TableView<const float> view() const { return {m_values.data(), m_rows, m_columns, m_columns}; }

    /// Keeps the memory, and whatever lies in it.
    void reshape(int rows, int columns)
    {
        m_rows = rows;
        m_columns = columns;
        m_values.resize(static_cast<std::size_t>(rows) * columns);
    }

    void setRows(int first, const Table& rows) { std::ranges::copy(rows.m_values, (*this)[first]); }

private:
    int m_rows = 0;
    int m_columns = 0;
    std::vector<float> m_values;
};

inline Table multiplied(HostBackend& host, TableView<const float> left, TableView<const float> right)
{
    Table result(left.rows, right.columns);
    host.product({left, right, result.view()});
    return result;
}

} // namespace nibble
