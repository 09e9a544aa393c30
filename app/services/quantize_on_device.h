#pragma once
#include "core/quant/quantizer.h"
#include "gpu/devices/compute.h"

namespace nibble {

/// Runs the products on the chosen GPU if a layer fits there. When that device fails, the job goes on from its last
/// finished layer wherever DeviceSeat allows, with a notice.
QuantizeResult quantizeOnDevice(const Checkpoint& original, const QuantizeSettings& settings,
                                const std::filesystem::path& output, const Compute& compute,
                                const QuantizeListener& listener, const Progress& progress);

} // namespace nibble
