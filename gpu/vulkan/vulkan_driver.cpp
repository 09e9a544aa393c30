#include "gpu/vulkan/vulkan_driver.h"

namespace nibble::vulkan {

VulkanDriver::VulkanDriver(Adapter adapter, const std::filesystem::path& cacheFolder)
    : m_device(std::move(adapter)), m_pipelines(m_device, cacheFolder), m_recorder(m_device, m_pipelines.layout())
{
    const VolkDeviceTable& api = m_device.api;
    api.vkGetDeviceQueue(m_device.handle, m_device.adapter.queueFamily, 0, &m_queue);
    m_fence = m_device.create(api.vkCreateFence, api.vkDestroyFence,
                              VkFenceCreateInfo{VK_STRUCTURE_TYPE_FENCE_CREATE_INFO}, "vkCreateFence");
}

std::optional<gpu::Tiling> VulkanDriver::tiling(bool rounded) const
{
    constexpr int rows = 64;
    const Adapter& adapter = m_device.adapter;
    if (!rounded || adapter.path == TilePath::Dot)
        return gpu::Tiling{{rounded ? Shader::DotTile : Shader::FloatTile, 256}, rows};
    const MatrixSizes& sizes = adapter.matrix;
    return gpu::Tiling{{Shader::MatrixTile, 4 * adapter.subgroupSize, {0, 0, sizes.tokens, sizes.rows, sizes.depth}},
                       rows};
}

std::unique_ptr<gpu::Allocation> VulkanDriver::allocate(std::uint64_t bytes, gpu::Place place)
{
    return std::make_unique<Allocation>(m_device, bytes, place);
}

void VulkanDriver::run(std::span<const Command> commands, bool again, std::chrono::seconds patience)
{
    const VolkDeviceTable& api = m_device.api;
    if (!again)
        m_recorder.record(commands);
    VkCommandBuffer buffer = m_recorder.buffer();
    const VkSubmitInfo submit{
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &buffer};
    check(api.vkQueueSubmit(m_queue, 1, &submit, m_fence), "vkQueueSubmit");
    const VkResult result =
        api.vkWaitForFences(m_device.handle, 1, &m_fence, VK_TRUE, std::chrono::nanoseconds(patience).count());
    if (result == VK_TIMEOUT) {
        m_device.abandon();
        throw ModuleError(Fault::Hung, "VK_TIMEOUT in vkWaitForFences");
    }
    check(result, "vkWaitForFences");
    check(api.vkResetFences(m_device.handle, 1, &m_fence), "vkResetFences");
}

} // namespace nibble::vulkan
