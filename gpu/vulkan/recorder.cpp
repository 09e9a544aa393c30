#include "gpu/vulkan/recorder.h"

#include <algorithm>

namespace nibble::vulkan {
namespace {

constexpr VkPipelineStageFlags workStages = VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT | VK_PIPELINE_STAGE_TRANSFER_BIT;
constexpr VkAccessFlags workWrites = VK_ACCESS_SHADER_WRITE_BIT | VK_ACCESS_TRANSFER_WRITE_BIT;
constexpr VkAccessFlags workAccess = workWrites | VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_TRANSFER_READ_BIT;

} // namespace

Recorder::Recorder(Device& device, VkPipelineLayout layout) : m_device(device), m_layout(layout)
{
    const VkCommandPoolCreateInfo pool{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                       .queueFamilyIndex = device.adapter.queueFamily};
    m_pool =
        device.create(device.api.vkCreateCommandPool, device.api.vkDestroyCommandPool, pool, "vkCreateCommandPool");
    const VkCommandBufferAllocateInfo buffer{
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = m_pool, .commandBufferCount = 1};
    check(device.api.vkAllocateCommandBuffers(device.handle, &buffer, &m_buffer), "vkAllocateCommandBuffers");
}

void Recorder::record(std::span<const Command> commands)
{
    const VolkDeviceTable& api = m_device.api;
    check(api.vkResetCommandPool(m_device.handle, m_pool, 0), "vkResetCommandPool");
    const VkCommandBufferBeginInfo begin{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    check(api.vkBeginCommandBuffer(m_buffer, &begin), "vkBeginCommandBuffer");
    barrier(workStages, workAccess); // after the submission before
    for (const Command& command : commands) {
        orderAfterEarlier(command);
        const gpu::Range& first = command.ranges[0];
        if (command.program) {
            recordDispatch(command);
        } else if (command.rangeCount == 1) {
            api.vkCmdFillBuffer(m_buffer, bufferOf(first), first.offset, first.bytes, 0);
        } else {
            const VkBufferCopy copy{first.offset, command.ranges[1].offset, first.bytes};
            api.vkCmdCopyBuffer(m_buffer, bufferOf(first), bufferOf(command.ranges[1]), 1, &copy);
        }
    }
    barrier(VK_PIPELINE_STAGE_HOST_BIT, VK_ACCESS_HOST_READ_BIT);
    check(api.vkEndCommandBuffer(m_buffer), "vkEndCommandBuffer");
}

void Recorder::barrier(VkPipelineStageFlags stages, VkAccessFlags access)
{
    const VkMemoryBarrier memory{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, workWrites, access};
    m_device.api.vkCmdPipelineBarrier(m_buffer, workStages, stages, 0, 1, &memory, 0, nullptr, 0, nullptr);
    m_sinceBarrier.clear();
}

void Recorder::orderAfterEarlier(const Command& command)
{
    if (std::ranges::any_of(m_sinceBarrier, [&](const Command* earlier) { return earlier->conflictsWith(command); }))
        barrier(workStages, workAccess);
    m_sinceBarrier.push_back(&command);
}

void Recorder::recordDispatch(const Command& command)
{
    const VolkDeviceTable& api = m_device.api;
    std::array<VkDescriptorBufferInfo, gpu::mostBindings> ranges{};
    std::array<VkWriteDescriptorSet, gpu::mostBindings> bindings{};
    for (std::uint32_t index = 0; index < command.rangeCount; ++index) {
        const gpu::Range& range = command.ranges[index];
        ranges[index] = {bufferOf(range), range.offset, range.bytes};
        bindings[index] = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                           .dstBinding = index,
                           .descriptorCount = 1,
                           .descriptorType = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                           .pBufferInfo = &ranges[index]};
    }
    api.vkCmdBindPipeline(m_buffer, VK_PIPELINE_BIND_POINT_COMPUTE, static_cast<VkPipeline>(command.program));
    api.vkCmdPushDescriptorSetKHR(m_buffer, VK_PIPELINE_BIND_POINT_COMPUTE, m_layout, 0, command.rangeCount,
                                  bindings.data());
    api.vkCmdPushConstants(m_buffer, m_layout, VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof command.constants,
                           command.constants.data());
    api.vkCmdDispatch(m_buffer, command.workgroups[0], command.workgroups[1], command.workgroups[2]);
}

} // namespace nibble::vulkan
