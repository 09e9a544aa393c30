#pragma once
#include "core/cpu/simd/kernels.h"

namespace nibble::testing {

/// The AVX-512 kernels' own source on SIMDe's portable intrinsics, for machines without the instructions.
const simd::Kernels& emulatedAvx512Kernels();

} // namespace nibble::testing
