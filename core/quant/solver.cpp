#include "core/quant/solver.h"

#include "core/base/rounding.h"
#include "core/base/thread_pool.h"
#include "core/compute/plain_rounding.h"
#include "core/quant/slab.h"

#include <cmath>
#include <numeric>

namespace nibble {
namespace {

/// An odd number of bundles, so that a table's inputs do not all fall into the same cache sets.
constexpr int mostSlabRows = 9 * laneCount;

/// The size of the outputs, which the reported errors are relative to, is estimated from so many rows of each slab.
constexpr int signalRows = 32;

/// Those rows, transposed to [input][row] and padded with zeros to whole bundles.
Table transposedRows(const Matrix& weights, std::span<const int> rows, ThreadPool& pool)
{
    constexpr int stretch = 16;
    const auto count = static_cast<int>(rows.size());
    Table table(weights.shape.columns, roundUp(count, laneCount));
    std::vector<Table> decoded(pool.threads(), Table(stretch, table.rows()));
    pool.run(divideUp(count, stretch), [&](int task, int thread) {
        const int start = task * stretch, taken = std::min(stretch, count - start);
        for (int row = 0; row < taken; ++row)
            weights.decodeRow(rows[start + row], decoded[thread].row(row));
        for (int input = 0; input < table.rows(); ++input)
            for (int row = 0; row < taken; ++row)
                table[input][start + row] = decoded[thread][row][input];
    });
    return table;
}

/// In the Hessian's order of the inputs, and with its factors.
Table inSolversTerms(const Table& weights, const Hessian& hessian)
{
    Table table(weights.rows(), weights.columns());
    for (int place = 0; place < weights.rows(); ++place)
        addScaled(table.row(place), weights.row(hessian.order()[place]), hessian.inputFactor(hessian.order()[place]));
    return table;
}

/// Σ vᵀ H v over the weight rows v in `table`. H is symmetric, so one triangle of it is enough.
double energy(TableView<const float> table, const Hessian& hessian, HostBackend& host)
{
    constexpr int band = 256;
    const TableView<const float> matrix = hessian.matrix().view();
    double sum = 0;
    for (int first = 0; first < table.rows; first += band) {
        const int size = std::min(band, table.rows - first);
        const TableView<const float> own = table.rowRange(first, size);
        Table weighed = multiplied(host, matrix.part(first, first, size, size).transposed(), own);
        host.product({matrix.part(0, first, first, size).transposed(), table.rowRange(0, first), weighed.view(), 2});
        for (int input = 0; input < size; ++input)
            sum += std::transform_reduce(weighed[input], weighed[input] + own.columns, &own(input, 0), 0.0);
    }
    return sum;
}

/// Solves a matrix in slabs of rows.
class MatrixSolver {
public:
    MatrixSolver(const SolverTask& task, const Matrix& rounded, HostBackend& host)
        : m_task(task), m_rounded(rounded), m_host(host), m_rows(task.shape.rows),
          m_codes(static_cast<std::size_t>(task.shape.rows) * task.shape.columns),
          m_scales(static_cast<std::size_t>(task.shape.rows) * task.shape.groups())
    {
        std::iota(m_rows.begin(), m_rows.end(), 0);
        if (task.outputs) {
            m_rows.assign(task.outputs->order().begin(), task.outputs->order().end());
            m_rowErrors = Table(task.shape.rows, task.shape.columns);
        }
    }

    Solution solve(const Progress& progress) &&
    {
        const int all = m_task.shape.rows, size = m_task.outputs ? coupledRows(all) : mostSlabRows;
        for (int first = 0; first < all; first += size) {
            const int count = std::min(size, all - first);
            solveSlab(first, count, m_task.outputs ? &m_task.outputs->groups()[first / size] : nullptr,
                      progress.part(1.0 * first / all, 1.0 * (first + count) / all));
        }
        const auto relative = [&](double part) { return m_signal > 0 ? std::sqrt(std::max(part, 0.0) / m_signal) : 0; };
        return {{m_task.shape, packCodes(m_task.shape, std::move(m_codes)), std::move(m_scales)},
                relative(m_error),
                relative(m_roundedError)};
    }

private:
    void solveSlab(int first, int count, const Hessian::Group* coupled, const Progress& progress)
    {
        const std::span<const int> rows = std::span(m_rows).subspan(first, count);
        const Hessian& inputs = m_task.inputs;
        Table targets = transposedRows(m_task.weights, rows, m_host.pool());
        m_roundedError += roundedEnergy(targets, rows);
        m_task.correction.apply(targets, rows, m_host);
        targets = inSolversTerms(targets, inputs);
        const int sampled = std::min(count, signalRows);
        m_signal += energy(targets.view().part(0, 0, targets.rows(), sampled), inputs, m_host) * count / sampled;

        const Table shift = coupled ? m_task.outputs->feedback(*coupled, m_rowErrors.view(), m_host) : Table();
        for (int row = 0; row < shift.rows(); ++row)
            for (int place = 0; place < shift.columns(); ++place)
                targets[place][row] += shift[row][place];
        Slab slab(std::move(targets), inputs, m_task.shape.middleCode(), m_host);
        slab.round(progress.part(0.15, 0.4));
        slab.refit(m_task.refitRounds, progress.part(0.4, 0.9));
        store(slab, rows);

        Table errors = std::move(slab).errors();
        for (int row = 0; row < shift.rows(); ++row)
            for (int place = 0; place < shift.columns(); ++place)
                m_rowErrors[first + row][place] = errors[place][row] -= shift[row][place];
        m_error += energy(errors.view(), inputs, m_host);
    }

    double roundedEnergy(const Table& original, std::span<const int> rows) const
    {
        Table errors = transposedRows(m_rounded, rows, m_host.pool());
        addScaled(errors.values(), original.values(), -1);
        return energy(inSolversTerms(errors, m_task.inputs).view(), m_task.inputs, m_host);
    }

    void store(const Slab& slab, std::span<const int> rows)
    {
        const auto middle = static_cast<float>(m_task.shape.middleCode());
        const auto groups = m_task.inputs.groups();
        const auto order = m_task.inputs.order();
        m_host.pool().run(static_cast<int>(groups.size()), [&](int index, int) {
            const Hessian::Group& group = groups[index];
            for (std::size_t row = 0; row < rows.size(); ++row) {
                const std::size_t stored = rows[row];
                m_scales[stored * groups.size() + group.stored] = slab.scales()[index][row];
                for (int place = group.first; place < group.first + group.size; ++place)
                    m_codes[stored * order.size() + order[place]] =
                        static_cast<std::uint8_t>(slab.levels()[place][row] + middle);
            }
        });
    }

    const SolverTask& m_task;
    const Matrix& m_rounded;
    HostBackend& m_host;
    std::vector<int> m_rows; ///< in the order that they are solved
    std::vector<std::uint8_t> m_codes;
    std::vector<float> m_scales;
    Table m_rowErrors; ///< [row in that order][place], if the rows are coupled
    double m_signal = 0;
    double m_error = 0;
    double m_roundedError = 0;
};

} // namespace

int coupledRows(int rows)
{
    constexpr int wantedSlabs = 12, fewestSlabs = 8; // rows in one slab cannot make up for each other
    if (rows < fewestSlabs * laneCount)
        return divideUp(rows, fewestSlabs); // which leaves lanes idle
    return std::min(roundUp(divideUp(rows, wantedSlabs), laneCount), mostSlabRows);
}

Solution solveGptq(const SolverTask& task, HostBackend& host, const Progress& progress)
{
    Matrix rounded = roundToNearest(task.weights, task.shape);
    Solution solution = MatrixSolver(task, rounded, host).solve(progress);
    if (solution.error <= solution.roundedError)
        return solution;
    if (!task.outputs)
        return {std::move(rounded), solution.roundedError, solution.roundedError, true};
    // Coupling buys less error where it counts with more elsewhere, here with too much.
    SolverTask uncoupled = task;
    uncoupled.outputs = nullptr;
    return solveGptq(uncoupled, host, progress.part(1, 1));
}

std::uint64_t solverBytes(int columns, int groupSize)
{
    constexpr int tables = 6; // targets, errors, levels, two weighed ones and the product's scratch
    const std::uint64_t groups = divideUp(columns, groupSize);
    return sizeof(float) * mostSlabRows * (static_cast<std::uint64_t>(tables) * columns + groups * groups / 2);
}

} // namespace nibble
