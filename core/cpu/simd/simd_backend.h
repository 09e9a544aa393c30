#pragma once
#include "core/compute/host_backend.h"
#include "core/cpu/simd/kernels.h"

namespace nibble::simd {

/// The CPU back end on one instruction set's kernels, which must outlive it.
std::unique_ptr<HostBackend> makeBackend(const Kernels& kernels, int threads);

} // namespace nibble::simd
