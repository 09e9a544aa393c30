#pragma once
#include "gpu/devices/device.h"

namespace nibble {

/// What nibble-probe tells its parent, and what the cache keeps of a test: one marked line among whatever the drivers
/// print.
std::string writeReport(const std::vector<Device>& devices);

/// Empty if `text` holds no whole report.
std::vector<Device> readReport(std::string_view text);

} // namespace nibble
