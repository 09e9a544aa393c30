#pragma once
#include "gpu/shared/module.h"

namespace nibble::cuda {

/// In CUDA's own order. Opens none of them, so their free memory is not known.
std::vector<GpuFacts> listCards();

} // namespace nibble::cuda
