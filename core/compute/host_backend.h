#pragma once
#include "core/compute/backend.h"

namespace nibble {

class ThreadPool;

/// A borrowed table of floats in host memory.
template <typename Value>
struct TableView {
    Value* data = nullptr;
    int rows = 0;
    int columns = 0;
    std::ptrdiff_t rowStride = 0;
    std::ptrdiff_t columnStride = 1;

    Value& operator()(int row, int column) const { return data[row * rowStride + column * columnStride]; }
    TableView transposed() const { return {data, columns, rows, columnStride, rowStride}; }
    TableView part(int row, int column, int rowCount, int columnCount) const
    {
        return {data + row * rowStride + column * columnStride, rowCount, columnCount, rowStride, columnStride};
    }
    TableView rowRange(int first, int count) const { return part(first, 0, count, columns); }
    operator TableView<const Value>() const { return {data, rows, columns, rowStride, columnStride}; }
};

/// sum += factor * left * right. `sum` has a column stride of 1 and overlaps neither of the others.
struct ProductOp {
    TableView<const float> left;
    TableView<const float> right;
    TableView<float> sum;
    float factor = 1;
    bool lowerOnly = false; ///< entries above the diagonal may be left out
};

/// A back end that works in host memory, and so can lend the solver its float product and its threads.
class HostBackend : public Backend {
public:
    virtual void product(const ProductOp& op) = 0;
    virtual ThreadPool& pool() = 0;
};

} // namespace nibble
