#pragma once
#include "core/quant/drift.h"

namespace nibble {

struct SolverTask {
    const Matrix& weights; ///< dense
    MatrixShape shape;     ///< symmetric, with the group size of `inputs`
    const Hessian& inputs;
    const Correction& correction;
    int refitRounds = 0;
    /// Optional: what an error in each pair of outputs costs. Its groups are solved in turn, each making up for the
    /// errors of those before it. Make it with coupledRows() to a group.
    const Hessian* outputs = nullptr;
};

struct Solution {
    Matrix matrix;
    double error = 0;        ///< of the outputs on the calibration text, relative to their size
    double roundedError = 0; ///< the same for plain rounding
    bool plain = false;      ///< plain rounding was better, so `matrix` is that, without the Hessian's input factors
};

Solution solveGptq(const SolverTask& task, HostBackend& host, const Progress& progress = {});

int coupledRows(int rows);

/// The most that solveGptq() holds beside its arguments, its result and what `outputs` needs.
std::uint64_t solverBytes(int columns, int groupSize);

} // namespace nibble
