#include "gpu/vulkan/queue.h"

#include "gpu/shared/gpu_sizes.h"

#include <utility>

namespace nibble::vulkan {
namespace {

/// A desktop resets a GPU that is busy with one submission for about two seconds. Each figure is a fifth of a second on
/// a slow device of its kind, and still holds a whole reply step of the largest model that such a device can run.
double workBudgetOf(GpuKind kind, bool cautious)
{
    constexpr std::array budgets{200e9, 40e9, 4e9};
    return budgets.at(static_cast<std::size_t>(kind)) / (cautious ? 8 : 1);
}

/// A driver ends a stuck submission long before this. A software device compiles its shaders while it is waited for.
std::uint64_t patienceOf(GpuKind kind)
{
    constexpr std::uint64_t second = 1'000'000'000;
    return (kind == GpuKind::Software ? 600 : 30) * second;
}

} // namespace

Queue::Queue(Device& device, const GpuOptions& options)
    : m_device(device), m_pipelines(device, options.cacheFolder), m_recorder(device, m_pipelines.layout()),
      m_staging(device, stagingBytes, Allocation::Place::Host),
      m_workBudget(workBudgetOf(device.adapter.facts.kind, options.cautious))
{
    device.api.vkGetDeviceQueue(device.handle, device.adapter.queueFamily, 0, &m_queue);
    m_fence = device.create(device.api.vkCreateFence, device.api.vkDestroyFence,
                            VkFenceCreateInfo{VK_STRUCTURE_TYPE_FENCE_CREATE_INFO}, "vkCreateFence");
}

void Queue::addDispatch(Command& command, const Dispatch& what, std::initializer_list<Binding> bindings)
{
    command.pipeline = m_pipelines.get(what.kernel);
    std::ranges::copy(what.workgroups, command.workgroups.begin());
    for (const Binding& binding : bindings) {
        command.written |= static_cast<unsigned>(binding.written) << command.rangeCount;
        command.ranges.at(command.rangeCount++) = binding.range;
    }
    add(command, what.work);
}

void Queue::add(const Command& command, double work)
{
    if (work > 0 && m_work + work > m_workBudget)
        finish();
    m_commands.push_back(command);
    m_work += work;
}

void Queue::copy(const Range& from, const Range& to)
{
    add({.ranges = {from, to}, .rangeCount = 2, .written = 0b10}, 0);
}

void Queue::zero(const Range& range)
{
    add({.ranges = {range}, .rangeCount = 1, .written = 1}, static_cast<double>(range.range));
}

std::uint64_t Queue::reserveStaging(std::uint64_t bytes)
{
    if (bytes > stagingBytes)
        throw ModuleError(Fault::OutOfMemory, "a row too long for the staging buffer");
    if (m_staged + bytes > stagingBytes)
        finish();
    return std::exchange(m_staged, m_staged + gpuAligned(bytes));
}

std::uint8_t* Queue::stage(const Range& to)
{
    const std::uint64_t offset = reserveStaging(to.range);
    copy(part(m_staging.range(), offset, to.range), to);
    return m_staging.mapped() + offset;
}

const std::uint8_t* Queue::fetch(const Range& from)
{
    const std::uint64_t offset = reserveStaging(from.range);
    copy(from, part(m_staging.range(), offset, from.range));
    finish();
    return m_staging.mapped() + offset;
}

void Queue::settle() noexcept
{
    if (!m_failure && !m_commands.empty())
        m_failure = failureOf([this] { submitAndWait(); });
    m_commands.clear();
    m_work = 0;
    m_staged = 0;
}

void Queue::finish()
{
    settle();
    if (m_failure)
        throw ModuleError(m_failure.fault, m_failure.detail);
}

void Queue::submitAndWait()
{
    const VolkDeviceTable& api = m_device.api;
    VkCommandBuffer buffer = m_recorder.record(m_commands);
    const VkSubmitInfo submit{
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &buffer};
    check(api.vkQueueSubmit(m_queue, 1, &submit, m_fence), "vkQueueSubmit");
    const VkResult result =
        api.vkWaitForFences(m_device.handle, 1, &m_fence, VK_TRUE, patienceOf(m_device.adapter.facts.kind));
    if (result == VK_TIMEOUT) {
        m_device.abandon();
        throw ModuleError(Fault::Hung, "VK_TIMEOUT in vkWaitForFences");
    }
    check(result, "vkWaitForFences");
    check(api.vkResetFences(m_device.handle, 1, &m_fence), "vkResetFences");
}

} // namespace nibble::vulkan
