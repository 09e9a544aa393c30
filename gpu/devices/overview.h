#pragma once
#include "gpu/devices/hardware.h"

namespace nibble {

struct DeviceEntry {
    Device device;
    bool chosen = false;
    Problem reason; ///< why it is chosen, or is not
    DeviceMemory memory;
    CardSensors sensors;
    bool sameCard = false; ///< as the entry before, through another back end or driver
};

/// What is known of the devices just now, for the user.
struct Overview {
    Overview(const Hardware& hardware, const DeviceRequest& request);

    std::vector<DeviceEntry> entries; ///< best first, with those of one card together
    DeviceChoice choice;              ///< the processor, if there is a refusal
    std::optional<Problem> refusal;   ///< why the device that is named cannot be used
};

} // namespace nibble
