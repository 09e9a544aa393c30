#include "gpu/shared/memory.h"

#include "gpu/shared/gpu_sizes.h"

#include <utility>

namespace nibble::gpu {

void Memory::expect(std::uint64_t bytes)
{
    m_expected = bytes;
    m_shared.reset();
}

std::shared_ptr<const Allocation> Memory::allocate(std::uint64_t bytes)
{
    const Allocation* allocation = m_driver.allocate(bytes, Place::Device).release();
    m_allocated += allocation->takenBytes;
    return {allocation, [this](const Allocation* old) {
                m_queue.letGoOfBuffers();
                m_allocated -= old->takenBytes;
                delete old;
            }};
}

Region Memory::take(std::uint64_t bytes)
{
    const std::uint64_t aligned = gpuAligned(bytes);
    if (aligned > largestRegion())
        throw ModuleError(Fault::OutOfMemory, std::to_string(bytes) + " bytes in one buffer");
    std::shared_ptr<const Allocation> owner = m_shared.lock();
    if (!owner || m_sharedTaken + aligned > owner->range.bytes) {
        // Until the rest fits in one allocation, each region has its own, so that no room is left over.
        m_shared = owner = allocate(m_expected <= largestRegion() ? std::max(m_expected, aligned) : aligned);
        m_sharedTaken = 0;
    }
    m_expected -= std::min(m_expected, aligned);
    return {owner, part(owner->range, std::exchange(m_sharedTaken, m_sharedTaken + aligned), bytes)};
}

DeviceBuffer::DeviceBuffer(Memory& memory, std::uint64_t bytes)
{
    for (std::uint64_t done = 0; done < bytes; done += memory.largestRegion())
        m_regions.push_back(memory.take(std::min(memory.largestRegion(), bytes - done)));
}

const Range& DeviceBuffer::rangeOf(const Buffer* buffer)
{
    const std::span<const Region> regions = of(*buffer).regions();
    if (regions.size() != 1)
        throw ModuleError(Fault::OutOfMemory, "an operand too large for one buffer");
    return regions.front().range;
}

Range DeviceBuffer::stretch(std::uint64_t offset, std::uint64_t bytes) const
{
    const std::uint64_t regionBytes = m_regions.front().range.bytes, within = offset % regionBytes;
    const Range& range = m_regions.at(offset / regionBytes).range;
    return part(range, within, std::min(bytes, range.bytes - within));
}

} // namespace nibble::gpu
