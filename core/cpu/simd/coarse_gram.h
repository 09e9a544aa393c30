#pragma once
#include "core/cpu/common_backend.h"
#include "core/cpu/simd/kernels.h"

namespace nibble::simd {

/// A GramOp in int8. A table is rounded alike on either side, so its product with itself stays positive semidefinite.
void runCoarseGram(const Kernels& kernels, CommonBackend& backend, const GramOp& op);

} // namespace nibble::simd
