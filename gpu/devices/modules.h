#pragma once
#include "gpu/devices/device.h"

#include <array>

namespace nibble {

inline constexpr std::array gpuApis{DeviceApi::Cuda, DeviceApi::Vulkan};

/// Where the parts of an installation lie.
struct ModuleFolders {
    /// Relative to the running program, unless NIBBLE_MODULES names the folder of the modules.
    static ModuleFolders ofThisProgram();

    std::filesystem::path moduleOf(DeviceApi api) const;

    std::filesystem::path probe; ///< the program
    std::filesystem::path modules;
    std::filesystem::path cache; ///< for test results and compiled kernels; empty for none
};

// These load the module, and the driver with it, into this process for good.

/// One Device for the API itself, with the reason, if it offers none.
std::vector<Device> listInProcess(const ModuleFolders& folders, DeviceApi api);
Failure openInProcess(const ModuleFolders& folders, const Device& device, bool cautious,
                      std::unique_ptr<GpuBackend>& backend);

Device absentApi(DeviceApi api, Failure why);

} // namespace nibble
