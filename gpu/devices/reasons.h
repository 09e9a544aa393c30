#pragma once
#include "core/base/error.h"
#include "gpu/devices/device.h"

namespace nibble {

/// Why work does not run where, or as, it would on a sound machine.
struct Fallback {
    Problem problem;
    Message outcome; ///< what Nibble did about it
};

/// A device's failure in the user's words.
Problem explainFailure(const Device& device, const Failure& failure);

Message usedInstead(const Device& device);

} // namespace nibble
