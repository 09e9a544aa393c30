#pragma once
#include "gpu/devices/device.h"

namespace nibble {

struct SurveySettings {
    DeviceRequest device; ///< automatic: every GPU
    int layers = 32;      ///< of the model to time; 0 times nothing
    int promptTokens = 512;
    int depth = 4096; ///< of the second reply
};

/// Tests and times devices in this process, and prints what it finds. False if there is none, or one fails.
bool survey(const SurveySettings& settings);

} // namespace nibble
