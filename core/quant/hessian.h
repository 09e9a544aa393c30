#pragma once
#include "core/base/progress.h"
#include "core/quant/table.h"

namespace nibble {

/// A layer's damped Hessian H, with its inputs in the order that the solver visits them, and its factor H = TᵀT.
/// T is lower triangular. Tables passed in have one row for each input, in that order.
class Hessian {
public:
    struct Group {
        int stored = 0; ///< its number in the Matrix
        int first = 0;  ///< in visiting order
        int size = 0;
        Table inverse; ///< U, the transposed inverse of T's diagonal block: what GPTQ feeds errors back through
    };

    /// `sums` holds Σ x xᵀ in its lower triangle. `damping` is a share of the mean diagonal; it rises if need be.
    Hessian(Table sums, int groupSize, double damping, HostBackend& host, const Progress& progress = {});

    /// The input at each place of the visiting order: groups by their largest diagonal entry, and likewise within one.
    std::span<const int> order() const { return m_order; }
    std::span<const Group> groups() const { return m_groups; }
    const Table& matrix() const { return m_matrix; }
    /// The group's rows of T, left of its diagonal block.
    TableView<const float> factorBefore(const Group& group) const;
    /// True if the factorisation needed more damping than was asked for.
    bool repaired() const { return m_repaired; }

    /// Replaces `values` by H⁻¹ values.
    void solve(Table& values, HostBackend& host, const Progress& progress = {}) const;

private:
    void chooseOrder(const Table& sums, int groupSize);
    bool factorise(HostBackend& host, const Progress& progress);

    std::vector<int> m_order;
    std::vector<Group> m_groups;
    Table m_matrix;
    Table m_factor;
    bool m_repaired = false;
};

} // namespace nibble
