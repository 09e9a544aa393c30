#include "core/quant/solver.h"

#include "core/base/rounding.h"
#include "core/base/thread_pool.h"
#include "core/compute/plain_rounding.h"
#include "core/quant/slab.h"

#include <cmath>

namespace nibble {
namespace {

/// An odd number of bundles, so that a table's inputs do not all fall into the same cache sets.
constexpr int mostSlabRows = 9 * laneCount;

/// Correcting all of the drift would fit the calibration text too closely.
constexpr float correctionStrength = 0.35F;

/// The reported errors are measured on this many rows of each slab.
constexpr int measuredRows = 32;

/// Rows from `first` on, transposed to [input][row]; rows past the last stay zero.
Table transposedRows(const Matrix& weights, int first, int count, ThreadPool& pool)
{
    constexpr int stretch = 16;
    Table table(weights.shape.columns, roundUp(count, laneCount));
    std::vector<Table> decoded(pool.threads(), Table(stretch, table.rows()));
    pool.run(divideUp(count, stretch), [&](int task, int thread) {
        const int start = task * stretch, rows = std::min(stretch, count - start);
        for (int row = 0; row < rows; ++row)
            weights.decodeRow(first + start + row,
                              decoded[thread].values().subspan(static_cast<std::size_t>(row) * table.rows()));
        for (int input = 0; input < table.rows(); ++input)
            for (int row = 0; row < rows; ++row)
                table[input][start + row] = decoded[thread][row][input];
    });
    return table;
}

Table inVisitingOrder(TableView<const float> stored, const Hessian& hessian)
{
    Table table(stored.rows, roundUp(stored.columns, laneCount));
    for (int place = 0; place < stored.rows; ++place)
        std::copy_n(&stored(hessian.order()[place], 0), stored.columns, table[place]);
    return table;
}

/// The weights that the solver aims at: the originals, moved to undo a part of the drift.
Table correctedTargets(const Table& original, int firstRow, int rows, const Hessian& hessian, const Drift& drift,
                       HostBackend& host, const Progress& progress)
{
    Table targets = inVisitingOrder(original.view(), hessian);
    if (drift.sums.rows() == 0)
        return targets;
    Table correction = drift.kind == Drift::Of::Inputs
                           ? inVisitingOrder(multiplied(host, drift.sums.view(), original.view()).view(), hessian)
                           : inVisitingOrder(drift.sums.view().part(0, firstRow, original.rows(), rows), hessian);
    hessian.solve(correction, host, progress);
    for (std::size_t at = 0; at < targets.values().size(); ++at)
        targets.values()[at] += correctionStrength * correction.values()[at];
    return targets;
}

/// Σ vᵀ H v over the measured rows v of `table`.
double energy(const Table& table, const Hessian& hessian, HostBackend& host)
{
    const TableView<const float> sample = table.view().part(0, 0, table.rows(), measuredRows);
    const Table weighed = multiplied(host, hessian.matrix().view().transposed(), sample);
    double sum = 0;
    for (int input = 0; input < sample.rows; ++input)
        for (int row = 0; row < measuredRows; ++row)
            sum += static_cast<double>(sample(input, row)) * weighed[input][row];
    return sum;
}

/// What plain rounding would leave of the measured rows, in visiting order.
Table plainErrors(const Table& original, MatrixShape shape, const Hessian& hessian)
{
    std::vector<float> sample;
    for (int row = 0; row < measuredRows; ++row)
        for (int input = 0; input < shape.columns; ++input)
            sample.push_back(original[input][row]);
    shape.rows = measuredRows;
    const Matrix rounded = roundToNearest(denseMatrix(shape.rows, shape.columns, std::move(sample)), shape);
    Table errors(shape.columns, measuredRows);
    std::vector<float> decoded(shape.columns);
    for (int row = 0; row < measuredRows; ++row) {
        rounded.decodeRow(row, decoded);
        for (int place = 0; place < shape.columns; ++place)
            errors[place][row] = original[hessian.order()[place]][row] - decoded[hessian.order()[place]];
    }
    return errors;
}

void storeRows(const Slab& slab, int firstRow, int rows, const Hessian& hessian, Matrix& matrix,
               std::vector<std::uint8_t>& codes)
{
    const auto middle = static_cast<float>(matrix.shape.middleCode());
    const auto groups = hessian.groups();
    for (int index = 0; index < std::ssize(groups); ++index)
        for (int row = 0; row < rows; ++row) {
            const std::size_t stored = firstRow + row;
            matrix.scales[stored * groups.size() + groups[index].stored] = slab.scales()[index][row];
            for (int place = groups[index].first; place < groups[index].first + groups[index].size; ++place)
                codes[stored * matrix.shape.columns + hessian.order()[place]] =
                    static_cast<std::uint8_t>(slab.levels()[place][row] + middle);
        }
}

} // namespace

Solution solveGptq(const Matrix& weights, const MatrixShape& shape, const Hessian& hessian, const Drift& drift,
                   int refitRounds, HostBackend& host, const Progress& progress)
{
    Matrix matrix{.shape = shape, .scales = std::vector<float>(static_cast<std::size_t>(shape.rows) * shape.groups())};
    std::vector<std::uint8_t> codes(static_cast<std::size_t>(shape.rows) * shape.columns);
    double signal = 0, error = 0, roundedError = 0;
    for (int first = 0; first < shape.rows; first += mostSlabRows) {
        const int rows = std::min(mostSlabRows, shape.rows - first);
        const Progress share =
            progress.part(static_cast<double>(first) / shape.rows, static_cast<double>(first + rows) / shape.rows);
        const Table original = transposedRows(weights, first, rows, host.pool());
        Slab slab(correctedTargets(original, first, rows, hessian, drift, host, share.part(0, 0.2)), hessian,
                  shape.middleCode(), host);
        slab.round(share.part(0.2, 0.5));
        slab.refit(refitRounds, share.part(0.5, 1));
        storeRows(slab, first, rows, hessian, matrix, codes);
        signal += energy(slab.targets(), hessian, host);
        error += energy(slab.errors(), hessian, host);
        roundedError += energy(plainErrors(original, shape, hessian), hessian, host);
    }
    matrix.data = packCodes(shape, std::move(codes));
    const auto relative = [&](double part) { return signal > 0 ? std::sqrt(std::max(part, 0.0) / signal) : 0; };
    return {std::move(matrix), relative(error), relative(roundedError)};
}

std::uint64_t solverBytes(int columns, int groupSize)
{
    constexpr int tables = 7; // original, targets, errors, levels, two weighed ones and the product's scratch
    const std::uint64_t groups = divideUp(columns, groupSize);
    return sizeof(float) * mostSlabRows * (static_cast<std::uint64_t>(tables) * columns + groups * groups / 2);
}

} // namespace nibble
