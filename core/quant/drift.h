#pragma once
#include "core/quant/hessian.h"

namespace nibble {

/// How far the earlier layers' rounding has moved a layer from the original, as Σ x dᵀ over the tokens.
struct Drift {
    enum class Of { Inputs, Outputs };
    Of kind = Of::Inputs; ///< d is the original's input, or output, less this layer's
    Table sums;           ///< [input][entry of d]
};

/// The change of a layer's weights that undoes as much of the drift as its inputs predict.
class Correction {
public:
    /// Changes nothing.
    Correction() = default;
    /// A ridge regression, with the damping of `hessian`, whose inputs are undivided. `strength` is the share of it to
    /// apply.
    Correction(Drift drift, const Hessian& hessian, float strength, HostBackend& host, const Progress& progress = {});

    /// `weights` holds those `rows` of a matrix, as [input][row].
    void apply(Table& weights, std::span<const int> rows, HostBackend& host) const;

private:
    Drift::Of m_kind = Drift::Of::Inputs;
    Table m_coefficients; ///< [input][entry of d]
};

} // namespace nibble
