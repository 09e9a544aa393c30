#pragma once
#include "gpu/devices/reasons.h"

namespace nibble {

struct DeviceChoice {
    Device device;
    std::optional<Fallback> fallback; ///< set if a better device has failed
};

/// Best first: by kind and API, and only among equals by memory.
std::vector<Device> ranked(std::vector<Device> devices);

/// A device that is yet to be tested counts as sound. Throws, with the reason, if the request names one that is absent
/// or has failed. `devices` include the processor.
DeviceChoice chooseDevice(const DeviceRequest& request, const std::vector<Device>& devices);

/// Why `device` is, or is not, the `chosen` one. That is null if the request cannot be met.
Problem reasonFor(const Device& device, const Device* chosen, const DeviceRequest& request);

} // namespace nibble
