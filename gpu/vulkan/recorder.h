#pragma once
#include "gpu/vulkan/allocation.h"

namespace nibble::vulkan {

using gpu::Command;

/// Turns commands into a command buffer, with a barrier wherever one touches what an earlier one wrote or read.
class Recorder {
public:
    Recorder(Device& device, VkPipelineLayout layout);

    void record(std::span<const Command> commands);
    VkCommandBuffer buffer() const { return m_buffer; }

private:
    void barrier(VkPipelineStageFlags stages, VkAccessFlags access);
    void orderAfterEarlier(const Command& command);
    void recordDispatch(const Command& command);

    const Device& m_device;
    VkPipelineLayout m_layout;
    VkCommandPool m_pool = VK_NULL_HANDLE;
    VkCommandBuffer m_buffer = VK_NULL_HANDLE;
    std::vector<const Command*> m_sinceBarrier;
};

} // namespace nibble::vulkan
