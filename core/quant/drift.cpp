#include "core/quant/drift.h"

#include "core/quant/row_lanes.h"

namespace nibble {

Correction::Correction(Drift drift, const Hessian& hessian, float strength, HostBackend& host, const Progress& progress)
    : m_kind(drift.kind), m_coefficients(std::move(drift.sums))
{
    constexpr int stretch = 9 * laneCount;
    const int inputs = m_coefficients.rows(), entries = m_coefficients.columns();
    for (int first = 0; first < entries; first += stretch) {
        Table part(inputs, std::min(stretch, entries - first));
        for (int place = 0; place < inputs; ++place)
            std::copy_n(m_coefficients[hessian.order()[place]] + first, part.columns(), part[place]);
        hessian.solve(part, host, progress.part(1.0 * first / entries, 1.0 * (first + part.columns()) / entries));
        scaleValues(part.values(), strength);
        for (int place = 0; place < inputs; ++place)
            std::ranges::copy(part.row(place), m_coefficients[hessian.order()[place]] + first);
    }
}

void Correction::apply(Table& weights, std::span<const int> rows, HostBackend& host) const
{
    if (m_kind == Drift::Of::Outputs) {
        for (int input = 0; input < weights.rows(); ++input)
            for (std::size_t row = 0; row < rows.size(); ++row)
                weights[input][row] += m_coefficients[input][rows[row]];
    } else if (m_coefficients.rows() > 0) {
        addScaled(weights.values(), multiplied(host, m_coefficients.view(), weights.view()).values(), 1);
    }
}

} // namespace nibble
