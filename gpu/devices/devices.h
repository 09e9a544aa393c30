#pragma once
#include "core/base/system.h"
#include "core/compute/host_backend.h"

#include <optional>
#include <string_view>

namespace nibble {

enum class DeviceKind { Cpu, Vulkan, Cuda };

struct Device {
    DeviceKind kind = DeviceKind::Cpu;
    int index = 0;       ///< among the devices of its kind
    std::string name;    ///< the marketing name
    std::string kernels; ///< such as "avx2"

    /// As --device spells it: "cpu", "vulkan:0".
    std::string id() const;
};

struct DeviceRequest {
    std::optional<DeviceKind> kind; ///< absent: automatic
    std::optional<int> index;
};

/// Reads auto, cpu, vulkan[:N] or cuda[:N]. Throws for anything else.
DeviceRequest parseDeviceRequest(std::string_view text);

/// Best first. Throws if NIBBLE_CPU names kernels that cannot run here.
std::vector<Device> listDevices();

/// Never falls back: throws, with the reason, if the request names a device that is not there.
Device chooseDevice(const DeviceRequest& request, const std::vector<Device>& devices = listDevices());

/// `threads` of 0 means one for each usable core.
std::unique_ptr<HostBackend> makeHostBackend(int threads);
std::unique_ptr<Backend> makeBackend(const Device& device, int threads);

/// The memory that the device's back end allocates from.
SystemMemory deviceMemory(const Device& device);

} // namespace nibble
