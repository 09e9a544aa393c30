#pragma once
#include "gpu/vulkan/adapter.h"

namespace nibble::vulkan {

/// It throws ModuleError, as does the back end.
std::unique_ptr<GpuBackend> makeBackend(Adapter adapter, const GpuOptions& options);

} // namespace nibble::vulkan
