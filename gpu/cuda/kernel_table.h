#pragma once
#include "gpu/shared/kernel.h"

namespace nibble::cuda {

/// What cudaLaunchKernel() takes for a kernel. Its argument is a Launch.
const void* functionOf(const gpu::Kernel& kernel);

} // namespace nibble::cuda
