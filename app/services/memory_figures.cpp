#include "app/services/memory_figures.h"

#include "core/base/rounding.h"

namespace nibble {

MemoryFigures memoryFigures(const Device& device, const DeviceMemory& reading, const MemoryPlan& own)
{
    const std::uint64_t total = reading.totalBytes;
    const std::uint64_t other = lessOrZero(total, reading.freeBytes.value_or(total) + reading.ownBytes);
    return {.weightsBytes = own.weightsBytes,
            .contextBytes = own.cacheBytes,
            .scratchBytes = own.scratchBytes,
            .otherBytes = other,
            .freeBytes = lessOrZero(total, own.totalBytes() + other),
            .totalBytes = total,
            .othersKnown = reading.freeBytes.has_value(),
            .graphics = device.isGpu() && device.kind != GpuKind::Software};
}

} // namespace nibble
