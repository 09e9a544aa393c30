#pragma once
#include "core/quant/hessian.h"

namespace nibble {

/// How far the earlier layers' rounding has moved this layer from the float model, as Σ x dᵀ over the tokens.
struct Drift {
    enum class Of { Inputs, Outputs };
    Of kind = Of::Inputs; ///< d is the float model's input, or output, less this layer's
    Table sums;           ///< [input][entry of d]; empty for no correction
};

struct Solution {
    Matrix matrix;
    double error = 0;        ///< of the outputs on the calibration text, relative to their size
    double roundedError = 0; ///< the same for plain rounding
};

/// Quantizes dense `weights` to the symmetric `shape`, whose group size is the Hessian's.
Solution solveGptq(const Matrix& weights, const MatrixShape& shape, const Hessian& hessian, const Drift& drift,
                   int refitRounds, HostBackend& host, const Progress& progress = {});

/// The most that solveGptq() holds beside its arguments and its result.
std::uint64_t solverBytes(int columns, int groupSize);

} // namespace nibble
