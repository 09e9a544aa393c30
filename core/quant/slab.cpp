#include "core/quant/slab.h"

#include "core/base/thread_pool.h"
#include "core/compute/plain_rounding.h"
#include "core/quant/small_solves.h"

namespace nibble {
namespace {

/// The least-squares problem for every row's scales s: Σ over h of products(g, h) s[h] = moments(g).
struct ScaleEquations {
    ScaleEquations(int groups, int rows) : products(groups * (groups + 1) / 2, rows), moments(groups, rows) {}

    float* product(int group, int earlier) { return products[group * (group + 1) / 2 + earlier]; }

    /// Leaves the row's scales as they are if its equations have no sound solution.
    void solveRow(int row, Table& scales)
    {
        const int groups = moments.rows();
        std::vector<double> matrix(static_cast<std::size_t>(groups) * groups), values(groups);
        for (int group = 0; group < groups; ++group) {
            for (int earlier = 0; earlier <= group; ++earlier)
                matrix[group * groups + earlier] = product(group, earlier)[row];
            values[group] = moments[group][row];
            if (double& diagonal = matrix[group * groups + group]; diagonal == 0) { // all its levels are 0
                diagonal = 1;
                values[group] = scales[group][row];
            }
        }
        if (solveInPlace(matrix, values))
            for (int group = 0; group < groups; ++group)
                scales[group][row] = storableScale(static_cast<float>(values[group]));
    }

    Table products;
    Table moments;
};

} // namespace

Slab::Slab(Table targets, const Hessian& hessian, int middleCode, HostBackend& host)
    : m_hessian(hessian), m_host(host), m_middleCode(middleCode), m_groups(static_cast<int>(hessian.groups().size())),
      m_targets(std::move(targets)), m_errors(m_targets.rows(), m_targets.columns()),
      m_levels(m_targets.rows(), m_targets.columns()), m_scales(m_groups, m_targets.columns())
{
}

GroupLanes Slab::lanesOf(int group, int bundle)
{
    const Hessian::Group& inputs = m_hessian.groups()[group];
    return {.size = inputs.size,
            .stride = static_cast<std::size_t>(m_targets.columns()),
            .middleCode = m_middleCode,
            .scales = m_scales[group] + bundle * laneCount,
            .levels = m_levels[inputs.first] + bundle * laneCount};
}

void Slab::updateErrors(int group, int bundle)
{
    const Hessian::Group& inputs = m_hessian.groups()[group];
    for (int input = inputs.first; input < inputs.first + inputs.size; ++input)
        for (int row = bundle * laneCount; row < (bundle + 1) * laneCount; ++row)
            m_errors[input][row] = m_targets[input][row] - m_levels[input][row] * m_scales[group][row];
}

void Slab::round(const Progress& progress)
{
    for (int group = 0; group < m_groups; ++group) {
        progress.report(static_cast<double>(group) / m_groups);
        const Hessian::Group& inputs = m_hessian.groups()[group];
        Table targets = m_hessian.feedback(inputs, m_errors.view(), m_host);
        addScaled(targets.values(), {m_targets[inputs.first], targets.values().size()}, 1);
        m_host.pool().run(bundles(), [&](int bundle, int) {
            searchGroup(lanesOf(group, bundle), targets[0] + bundle * laneCount, inputs.inverse);
            updateErrors(group, bundle);
        });
    }
}

void Slab::refit(int rounds, const Progress& progress)
{
    if (rounds == 0)
        return;
    const Table weighedTargets = multiplied(m_host, m_hessian.matrix().view(), m_targets.view());
    for (int round = 0; round < rounds; ++round) {
        const Progress share = progress.part(static_cast<double>(round) / rounds, (round + 1.0) / rounds);
        fitScales(weighedTargets, share.part(0, 0.5));
        sweep(share.part(0.5, 1));
    }
}

void Slab::fitScales(const Table& weighedTargets, const Progress& progress)
{
    const int rows = m_targets.columns();
    const auto groups = m_hessian.groups();
    ScaleEquations equations(m_groups, rows);
    Table weighedLevels(m_targets.rows(), rows);
    for (int group = 0; group < m_groups; ++group) {
        progress.report(static_cast<double>(group) / m_groups);
        const int first = groups[group].first, size = groups[group].size, end = first + size;
        std::fill_n(weighedLevels[0], static_cast<std::size_t>(end) * rows, 0.0F);
        m_host.product({m_hessian.matrix().view().part(first, 0, size, end).transposed(),
                        m_levels.view().rowRange(first, size), weighedLevels.view().rowRange(0, end)});
        m_host.pool().run(bundles(), [&](int bundle, int) {
            const int row = bundle * laneCount;
            for (int earlier = 0; earlier <= group; ++earlier) {
                const int at = groups[earlier].first;
                dotLanes(weighedLevels[at] + row, m_levels[at] + row, groups[earlier].size, rows,
                         equations.product(group, earlier) + row);
            }
            dotLanes(weighedTargets[first] + row, m_levels[first] + row, size, rows, equations.moments[group] + row);
        });
    }
    m_host.pool().run(bundles(), [&](int bundle, int) {
        for (int row = bundle * laneCount; row < (bundle + 1) * laneCount; ++row)
            equations.solveRow(row, m_scales);
        for (int group = 0; group < m_groups; ++group)
            updateErrors(group, bundle);
    });
}

void Slab::sweep(const Progress& progress)
{
    const TableView<const float> hessian = m_hessian.matrix().view();
    for (int group = 0; group < m_groups; ++group) {
        progress.report(static_cast<double>(group) / m_groups);
        const int first = m_hessian.groups()[group].first, size = m_hessian.groups()[group].size;
        // H is symmetric, and its columns are quicker to lay out than its rows.
        const Table gradients =
            multiplied(m_host, hessian.part(0, first, hessian.rows, size).transposed(), m_errors.view());
        m_host.pool().run(bundles(), [&](int bundle, int) {
            sweepGroup(lanesOf(group, bundle), gradients[0] + bundle * laneCount,
                       hessian.part(first, first, size, size));
            updateErrors(group, bundle);
        });
    }
}

} // namespace nibble
