#pragma once
#include "gpu/shared/queue.h"

#include <atomic>

namespace nibble::gpu {

/// Device memory that lasts as long as its owner.
struct Region {
    std::shared_ptr<const Allocation> owner;
    Range range{};
};

/// Hands out device memory, and counts it.
class Memory {
public:
    Memory(Driver& driver, Queue& queue) : m_driver(driver), m_queue(queue) {}

    std::uint64_t largestRegion() const { return m_driver.facts().largestAllocation; }
    std::uint64_t allocatedBytes() const { return m_allocated; }

    /// Drivers limit the number of allocations and round each one up, so regions that are announced here share one.
    void expect(std::uint64_t bytes);
    Region take(std::uint64_t bytes);

private:
    std::shared_ptr<const Allocation> allocate(std::uint64_t bytes);

    Driver& m_driver;
    Queue& m_queue;
    std::atomic<std::uint64_t> m_allocated = 0;
    std::uint64_t m_expected = 0;
    std::weak_ptr<const Allocation> m_shared;
    std::uint64_t m_sharedTaken = 0;
};

/// Floats in one region, or in several if they are too many for one. Only a Gram sum may have several in a shader.
class DeviceBuffer final : public Buffer {
public:
    DeviceBuffer(Memory& memory, std::uint64_t bytes);

    static const DeviceBuffer& of(const Buffer& buffer) { return static_cast<const DeviceBuffer&>(buffer); }
    /// The range of an operand.
    static const Range& rangeOf(const Buffer* buffer);

    std::span<const Region> regions() const { return m_regions; }
    /// The bytes from `offset` on that lie in one region, and at most `bytes` of them.
    Range stretch(std::uint64_t offset, std::uint64_t bytes) const;

private:
    std::vector<Region> m_regions;
};

} // namespace nibble::gpu
