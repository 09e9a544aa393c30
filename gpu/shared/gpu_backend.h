#pragma once
#include "gpu/shared/driver.h"

namespace nibble::gpu {

/// Every operation, as commands for `driver`. It throws nothing once it is made.
std::unique_ptr<GpuBackend> makeBackend(std::unique_ptr<Driver> driver, bool cautious);

} // namespace nibble::gpu
