#include "gpu/shared/queue.h"

#include "gpu/shared/gpu_sizes.h"

#include <utility>

namespace nibble::gpu {
namespace {

/// A desktop resets a GPU that is busy with one submission for about two seconds. Each figure is a fifth of a second on
/// a slow device of its kind, and still holds a whole reply step of the largest model that such a device can run.
double workBudgetOf(GpuKind kind, bool cautious)
{
    constexpr std::array budgets{200e9, 40e9, 4e9};
    return budgets.at(static_cast<std::size_t>(kind)) / (cautious ? 8 : 1);
}

/// A driver ends a stuck submission long before this. A software device compiles its shaders while it is waited for.
std::chrono::seconds patienceOf(GpuKind kind)
{
    return std::chrono::seconds(kind == GpuKind::Software ? 600 : 30);
}

} // namespace

Queue::Queue(Driver& driver, bool cautious)
    : m_driver(driver), m_staging(driver.allocate(stagingBytes, Place::Host)),
      m_workBudget(workBudgetOf(driver.facts().kind, cautious))
{
}

void Queue::addDispatch(Command& command, const Dispatch& what, std::initializer_list<Binding> bindings)
{
    command.program = m_driver.compile(what.kernel);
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
    add({.ranges = {range}, .rangeCount = 1, .written = 1}, static_cast<double>(range.bytes));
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
    const std::uint64_t offset = reserveStaging(to.bytes);
    copy(part(m_staging->range, offset, to.bytes), to);
    return m_staging->mapped + offset;
}

const std::uint8_t* Queue::fetch(const Range& from)
{
    const std::uint64_t offset = reserveStaging(from.bytes);
    copy(from, part(m_staging->range, offset, from.bytes));
    finish();
    return m_staging->mapped + offset;
}

void Queue::settle() noexcept
{
    if (!m_failure && !m_commands.empty()) {
        m_failure =
            failureOf([this] { m_driver.run(m_commands, m_commands == m_lastRun, patienceOf(m_driver.facts().kind)); });
        m_lastRun.swap(m_commands);
    }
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

} // namespace nibble::gpu
