#pragma once
#include "gpu/vulkan/device.h"

namespace nibble::vulkan {

/// Bytes of a buffer, as a shader is given them.
using Range = VkDescriptorBufferInfo;

inline Range part(const Range& range, std::uint64_t offset, std::uint64_t bytes)
{
    return {range.buffer, range.offset + offset, bytes};
}

/// One allocation of the driver's, with a buffer over all of it.
class Allocation {
public:
    enum class Place { Device, Host };

    Allocation(const Device& device, std::uint64_t bytes, Place place);
    Allocation(const Allocation&) = delete;
    Allocation& operator=(const Allocation&) = delete;
    ~Allocation();

    const Range& range() const { return m_range; }
    /// What the driver was asked for, which may be a little more than the buffer.
    std::uint64_t takenBytes() const { return m_takenBytes; }
    /// On the host only.
    std::uint8_t* mapped() const { return static_cast<std::uint8_t*>(m_mapped); }

private:
    void allocate(Place place);
    void release();

    const Device& m_device;
    Range m_range{};
    VkDeviceMemory m_memory = VK_NULL_HANDLE;
    std::uint64_t m_takenBytes = 0;
    void* m_mapped = nullptr;
};

} // namespace nibble::vulkan
