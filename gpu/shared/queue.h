#pragma once
#include "gpu/shared/driver.h"

#include <cstring>

namespace nibble::gpu {

struct Binding {
    Range range{};
    bool written = false;
};

inline Binding writes(const Range& range)
{
    return {range, true};
}

struct Dispatch {
    Kernel kernel;
    std::array<int, 3> workgroups{};
    double work = 0; ///< in float operations
};

/// Collects work, and runs it when a result is needed or when more would keep the device busy for too long.
class Queue {
public:
    /// The most that stage() and fetch() take.
    static constexpr std::uint64_t stagingBytes = 8 << 20;

    Queue(Driver& driver, bool cautious);

    /// The most work that one dispatch should have.
    double workBudget() const { return m_workBudget; }
    const Failure& failure() const { return m_failure; }
    /// Compiles a kernel ahead of its first use.
    void prepare(const Kernel& kernel) { m_driver.compile(kernel); }

    template <typename Constants>
    void dispatch(const Dispatch& what, const Constants& constants, std::initializer_list<Binding> bindings)
    {
        Command command;
        static_assert(sizeof constants <= sizeof command.constants);
        std::memcpy(command.constants.data(), static_cast<const void*>(&constants), sizeof constants);
        addDispatch(command, what, bindings);
    }
    void copy(const Range& from, const Range& to);
    void zero(const Range& range);

    /// Room for what `to` will hold. Fill it before the next call.
    std::uint8_t* stage(const Range& to);
    /// Runs all work, and returns what `from` then holds. That lasts until the next call.
    const std::uint8_t* fetch(const Range& from);

    /// Runs all work, so that a buffer can be destroyed. A failure is kept for the next call.
    void letGoOfBuffers() noexcept
    {
        settle();
        m_lastRun.clear(); // a handle may come back as another buffer's
    }

private:
    void settle() noexcept;
    void addDispatch(Command& command, const Dispatch& what, std::initializer_list<Binding> bindings);
    void add(const Command& command, double work);
    std::uint64_t reserveStaging(std::uint64_t bytes);
    void finish();

    Driver& m_driver;
    std::unique_ptr<Allocation> m_staging;
    double m_workBudget;
    std::vector<Command> m_commands;
    std::vector<Command> m_lastRun;
    double m_work = 0;
    std::uint64_t m_staged = 0;
    Failure m_failure;
};

} // namespace nibble::gpu
