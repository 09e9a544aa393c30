#pragma once
#include "core/quant/hessian.h"
#include "core/quant/row_lanes.h"

namespace nibble {

/// Some rows of a weight matrix on their way to codes. Tables are [input in visiting order][row].
class Slab {
public:
    /// The number of rows is a multiple of laneCount.
    Slab(Table targets, const Hessian& hessian, int middleCode, HostBackend& host);

    /// GPTQ proper: group after group, each making up for the errors of those before it.
    void round(const Progress& progress);
    /// Each round fits a row's scales together by least squares, then revisits every code.
    void refit(int rounds, const Progress& progress);

    /// Targets less rounded weights.
    Table errors() && { return std::move(m_errors); }
    const Table& levels() const { return m_levels; }
    /// [group in visiting order][row]
    const Table& scales() const { return m_scales; }

private:
    GroupLanes lanesOf(int group, int bundle);
    int bundles() const { return m_targets.columns() / laneCount; }
    void updateErrors(int group, int bundle);
    void fitScales(const Table& weighedTargets, const Progress& progress);
    void sweep(const Progress& progress);

    const Hessian& m_hessian;
    HostBackend& m_host;
    int m_middleCode;
    int m_groups;
    Table m_targets;
    Table m_errors;
    Table m_levels;
    Table m_scales;
};

} // namespace nibble
