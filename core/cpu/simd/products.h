#pragma once
#include "core/cpu/common_backend.h"
#include "core/cpu/simd/kernels.h"

// Both products lay their input out in tiles, then share out panels among the threads.

namespace nibble::simd {

std::uint64_t matmulScratchBytes(const Kernels& kernels, const MatrixShape& shape, int tokens);
void runMatmul(const Kernels& kernels, CommonBackend& backend, const MatmulOp& op);
void runProduct(const Kernels& kernels, CommonBackend& backend, const ProductOp& op);

} // namespace nibble::simd
