#pragma once
#include "core/runtime/memory_plan.h"
#include "gpu/devices/hardware.h"

namespace nibble {

/// Of one device. The first five add up to the total, unless they are of a plan that does not fit.
struct MemoryFigures {
    std::uint64_t weightsBytes = 0;
    std::uint64_t contextBytes = 0;
    std::uint64_t scratchBytes = 0;
    std::uint64_t otherBytes = 0;
    std::uint64_t freeBytes = 0;
    std::uint64_t totalBytes = 0;
    bool othersKnown = true; ///< if false, the driver withholds other programs' use, which then lies in `freeBytes`
    bool graphics = false;   ///< VRAM, and not RAM

    std::uint64_t ownBytes() const { return weightsBytes + contextBytes + scratchBytes; }
};

/// With `own` on the device. `reading.ownBytes` is what Nibble held when the reading was taken.
MemoryFigures memoryFigures(const Device& device, const DeviceMemory& reading, const MemoryPlan& own);

} // namespace nibble
