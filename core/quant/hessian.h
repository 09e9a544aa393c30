#pragma once
#include "core/base/progress.h"
#include "core/quant/report.h"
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

    /// Whether a group is a run of neighbouring inputs, as in a GPTQ file, or any that follow one another in size.
    enum class Grouping { Neighbours, BySize };

    /// `sums` holds Σ x xᵀ in its lower triangle. `damping` is a share of the mean diagonal; it rises if need be.
    Hessian(Table sums, int groupSize, double damping, HostBackend& host, const Progress& progress = {},
            Grouping grouping = Grouping::Neighbours);

    /// The input at each place of the visiting order: groups by their largest diagonal entry, and likewise within one.
    std::span<const int> order() const { return m_order; }
    std::span<const Group> groups() const { return m_groups; }
    const Table& matrix() const { return m_matrix; }
    /// What to add to a group's targets to make up for the `errors` of the groups before it.
    Table feedback(const Group& group, TableView<const float> errors, HostBackend& host) const;
    /// What was awkward about the inputs.
    std::span<const MatrixNote::Kind> notes() const { return m_notes; }

    /// Becomes the Hessian of the inputs divided by `factors`, which are in stored order.
    void divideInputs(std::vector<float> factors);
    /// What the input has been divided by, and so what its weights must be multiplied by.
    float inputFactor(int input) const { return m_inputFactors.empty() ? 1 : m_inputFactors[input]; }

    /// Replaces `values` by H⁻¹ values.
    void solve(Table& values, HostBackend& host, const Progress& progress = {}) const;

private:
    void chooseOrder(const Table& sums, int groupSize, Grouping grouping);
    double surveyInputs(const Table& sums);
    /// The group's rows of T, left of its diagonal block.
    TableView<const float> factorBefore(const Group& group) const;
    bool factorise(HostBackend& host, const Progress& progress);

    std::vector<int> m_order;
    std::vector<Group> m_groups;
    std::vector<float> m_inputFactors;
    Table m_matrix;
    Table m_factor;
    std::vector<MatrixNote::Kind> m_notes;
};

} // namespace nibble
