#pragma once
#include "gpu/shared/driver.h"
#include "gpu/vulkan/device.h"

namespace nibble::vulkan {

inline VkBuffer bufferOf(const gpu::Range& range)
{
    return static_cast<VkBuffer>(range.buffer);
}

/// Memory, with a buffer over all of it.
class Allocation final : public gpu::Allocation {
public:
    Allocation(const Device& device, std::uint64_t bytes, gpu::Place place);
    Allocation(const Allocation&) = delete;
    Allocation& operator=(const Allocation&) = delete;
    ~Allocation() override;

private:
    void allocate(gpu::Place place);
    void release();

    const Device& m_device;
    VkDeviceMemory m_memory = VK_NULL_HANDLE;
};

} // namespace nibble::vulkan
