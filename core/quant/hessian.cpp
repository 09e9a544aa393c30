#include "core/quant/hessian.h"

#include "core/base/thread_pool.h"
#include "core/quant/small_solves.h"

#include <cmath>
#include <numeric>
#include <ranges>
#include <stdexcept>

namespace nibble {

Hessian::Hessian(Table sums, int groupSize, double damping, HostBackend& host, const Progress& progress,
                 Grouping grouping)
{
    const int size = sums.rows();
    chooseOrder(sums, groupSize, grouping);
    const double mean = surveyInputs(sums);

    m_matrix = Table(size, size);
    host.pool().run(size, [&](int row, int) {
        for (int column = 0; column < size; ++column) {
            const auto [low, high] = std::minmax(m_order[row], m_order[column]);
            m_matrix[row][column] = sums[high][low];
        }
    });
    m_factor = std::move(sums); // for its memory

    // Without any input the Hessian becomes the identity, and GPTQ plain rounding.
    double added = mean > 0 ? damping * mean : 1;
    for (int attempt = 0; attempt < 12; ++attempt) {
        for (int place = 0; place < size; ++place)
            m_matrix[place][place] += static_cast<float>(added);
        if (factorise(host, progress))
            return;
        if (attempt == 0)
            m_notes.push_back(MatrixNote::Kind::RaisedDamping);
        added = std::max(10 * added, 1e-3 * mean);
    }
    throw std::logic_error("a Hessian is not finite");
}

/// Takes notes, and returns the mean diagonal.
double Hessian::surveyInputs(const Table& sums)
{
    constexpr float outlierRatio = 1000, duplicateCorrelation = 1 - 1e-5F;
    std::vector<float> diagonal, roots;
    for (int input = 0; input < sums.rows(); ++input) {
        diagonal.push_back(sums[input][input]);
        roots.push_back(std::sqrt(diagonal.back()));
    }
    std::erase_if(diagonal, [](float entry) { return !(entry > 0); });
    if (diagonal.empty()) {
        m_notes.push_back(MatrixNote::Kind::NoInput);
        return 0;
    }
    if (std::ssize(diagonal) < sums.rows())
        m_notes.push_back(MatrixNote::Kind::DeadInputs);
    bool duplicates = false;
    for (int row = 0; row < sums.rows() && !duplicates; ++row)
        for (int column = 0; column < row; ++column)
            duplicates |= std::abs(sums[row][column]) > duplicateCorrelation * roots[row] * roots[column];
    if (duplicates)
        m_notes.push_back(MatrixNote::Kind::DuplicateInputs);
    std::ranges::sort(diagonal);
    if (diagonal.back() > outlierRatio * diagonal[diagonal.size() / 2])
        m_notes.push_back(MatrixNote::Kind::OutlierInputs);
    return std::accumulate(diagonal.begin(), diagonal.end(), 0.0) / sums.rows();
}

void Hessian::chooseOrder(const Table& sums, int groupSize, Grouping grouping)
{
    const auto larger = [&](int left, int right) { return sums[left][left] > sums[right][right]; };
    std::vector<int> inputs(sums.rows());
    std::iota(inputs.begin(), inputs.end(), 0);
    if (grouping == Grouping::BySize)
        std::ranges::stable_sort(inputs, larger);
    for (int first = 0; first < sums.rows(); first += groupSize) {
        const int size = std::min(groupSize, sums.rows() - first);
        std::stable_sort(inputs.begin() + first, inputs.begin() + first + size, larger);
        m_groups.push_back({.stored = first / groupSize, .first = first, .size = size});
    }
    std::ranges::stable_sort(m_groups, larger, [&](const Group& group) { return inputs[group.first]; });
    for (Group& group : m_groups) {
        const auto members = std::span(inputs).subspan(group.first, group.size);
        group.first = static_cast<int>(m_order.size());
        m_order.insert(m_order.end(), members.begin(), members.end());
    }
}

bool Hessian::factorise(HostBackend& host, const Progress& progress)
{
    // A blocked Cholesky factorisation from the last group back. GPTQ needs no more of H⁻¹ than the diagonal blocks.
    m_factor = m_matrix;
    const TableView<float> factor = m_factor.view();
    for (Group& group : std::views::reverse(m_groups)) {
        progress.report(1 - static_cast<double>(group.first + group.size) / factor.rows);
        std::optional<Table> inverse = inverseFactor(factor.part(group.first, group.first, group.size, group.size));
        if (!inverse)
            return false;
        group.inverse = std::move(*inverse);
        const Table rows = multiplied(host, group.inverse.view(), factorBefore(group));
        for (int row = 0; row < group.size; ++row)
            std::copy_n(rows[row], group.first, m_factor[group.first + row]);
        host.product({.left = rows.view().transposed(),
                      .right = rows.view(),
                      .sum = factor.part(0, 0, group.first, group.first),
                      .factor = -1,
                      .lowerOnly = true});
    }
    return true;
}

TableView<const float> Hessian::factorBefore(const Group& group) const
{
    return m_factor.view().part(group.first, 0, group.size, group.first);
}

Table Hessian::feedback(const Group& group, TableView<const float> errors, HostBackend& host) const
{
    const Table carried = multiplied(host, factorBefore(group), errors.rowRange(0, group.first));
    return multiplied(host, group.inverse.view().transposed(), carried.view());
}

void Hessian::divideInputs(std::vector<float> factors)
{
    m_inputFactors = std::move(factors);
    std::vector<float> inverses(m_order.size());
    std::ranges::transform(m_order, inverses.begin(), [this](int input) { return 1 / m_inputFactors[input]; });
    for (int row = 0; row < m_matrix.rows(); ++row)
        for (int column = 0; column < m_matrix.rows(); ++column) {
            m_matrix[row][column] *= inverses[row] * inverses[column];
            m_factor[row][column] *= inverses[column];
        }
    for (Group& group : m_groups)
        for (int row = 0; row < group.size; ++row)
            for (int column = row; column < group.size; ++column)
                group.inverse[row][column] /= inverses[group.first + column];
}

void Hessian::solve(Table& values, HostBackend& host, const Progress& progress) const
{
    const TableView<float> all = values.view();
    for (const Group& group : std::views::reverse(m_groups)) {
        progress.report(0.5 - 0.5 * group.first / all.rows);
        const TableView<float> own = all.rowRange(group.first, group.size);
        values.setRows(group.first, multiplied(host, group.inverse.view(), own));
        host.product({factorBefore(group).transposed(), own, all.rowRange(0, group.first), -1});
    }
    for (const Group& group : m_groups) {
        progress.report(0.5 + 0.5 * group.first / all.rows);
        const TableView<float> own = all.rowRange(group.first, group.size);
        host.product({factorBefore(group), all.rowRange(0, group.first), own, -1});
        values.setRows(group.first, multiplied(host, group.inverse.view().transposed(), own));
    }
}

} // namespace nibble
