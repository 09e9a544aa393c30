#include "gpu/vulkan/recorder.h"

#include <algorithm>
#include <cstring>

namespace nibble::vulkan {
namespace {

static_assert(std::has_unique_object_representations_v<Command>);

constexpr VkPipelineStageFlags workStages = VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT | VK_PIPELINE_STAGE_TRANSFER_BIT;
constexpr VkAccessFlags workWrites = VK_ACCESS_SHADER_WRITE_BIT | VK_ACCESS_TRANSFER_WRITE_BIT;
constexpr VkAccessFlags workAccess = workWrites | VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_TRANSFER_READ_BIT;

bool overlapsAny(const Range& range, const std::vector<Range>& others)
{
    return std::ranges::any_of(others, [&](const Range& other) {
        return other.buffer == range.buffer && other.offset < range.offset + range.range &&
               range.offset < other.offset + other.range;
    });
}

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

VkCommandBuffer Recorder::record(const std::vector<Command>& commands)
{
    if (commands.size() == m_recorded.size() &&
        std::memcmp(commands.data(), m_recorded.data(), commands.size() * sizeof(Command)) == 0)
        return m_buffer;

    const VolkDeviceTable& api = m_device.api;
    forget();
    check(api.vkResetCommandPool(m_device.handle, m_pool, 0), "vkResetCommandPool");
    const VkCommandBufferBeginInfo begin{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    check(api.vkBeginCommandBuffer(m_buffer, &begin), "vkBeginCommandBuffer");
    barrier(workStages, workAccess); // after the submission before
    for (const Command& command : commands) {
        orderAfterEarlier(command);
        const Range& first = command.ranges[0];
        if (command.pipeline) {
            recordDispatch(command);
        } else if (command.rangeCount == 1) {
            api.vkCmdFillBuffer(m_buffer, first.buffer, first.offset, first.range, 0);
        } else {
            const VkBufferCopy copy{first.offset, command.ranges[1].offset, first.range};
            api.vkCmdCopyBuffer(m_buffer, first.buffer, command.ranges[1].buffer, 1, &copy);
        }
    }
    barrier(VK_PIPELINE_STAGE_HOST_BIT, VK_ACCESS_HOST_READ_BIT);
    check(api.vkEndCommandBuffer(m_buffer), "vkEndCommandBuffer");
    m_recorded = commands;
    return m_buffer;
}

void Recorder::barrier(VkPipelineStageFlags stages, VkAccessFlags access)
{
    const VkMemoryBarrier memory{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, workWrites, access};
    m_device.api.vkCmdPipelineBarrier(m_buffer, workStages, stages, 0, 1, &memory, 0, nullptr, 0, nullptr);
    m_read.clear();
    m_written.clear();
}

void Recorder::orderAfterEarlier(const Command& command)
{
    const auto writes = [&](int index) { return (command.written >> index & 1) != 0; };
    for (int index = 0; index < command.rangeCount; ++index)
        if (overlapsAny(command.ranges[index], m_written) ||
            (writes(index) && overlapsAny(command.ranges[index], m_read)))
            barrier(workStages, workAccess);
    for (int index = 0; index < command.rangeCount; ++index)
        (writes(index) ? m_written : m_read).push_back(command.ranges[index]);
}

void Recorder::recordDispatch(const Command& command)
{
    const VolkDeviceTable& api = m_device.api;
    std::array<VkWriteDescriptorSet, mostBindings> bindings{};
    for (std::uint32_t index = 0; index < command.rangeCount; ++index)
        bindings[index] = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                           .dstBinding = index,
                           .descriptorCount = 1,
                           .descriptorType = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                           .pBufferInfo = &command.ranges[index]};
    api.vkCmdBindPipeline(m_buffer, VK_PIPELINE_BIND_POINT_COMPUTE, command.pipeline);
    api.vkCmdPushDescriptorSetKHR(m_buffer, VK_PIPELINE_BIND_POINT_COMPUTE, m_layout, 0, command.rangeCount,
                                  bindings.data());
    api.vkCmdPushConstants(m_buffer, m_layout, VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof command.constants,
                           command.constants.data());
    api.vkCmdDispatch(m_buffer, command.workgroups[0], command.workgroups[1], command.workgroups[2]);
}

} // namespace nibble::vulkan
