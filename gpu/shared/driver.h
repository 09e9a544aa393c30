#pragma once
#include "gpu/shared/kernel.h"
#include "gpu/shared/module_edge.h"

#include <chrono>

namespace nibble::gpu {

/// Bytes of a buffer, as a kernel is given them.
struct Range {
    void* buffer = nullptr; ///< the driver's handle
    std::uint64_t offset = 0;
    std::uint64_t bytes = 0;

    bool operator==(const Range&) const = default;
};

inline Range part(const Range& range, std::uint64_t offset, std::uint64_t bytes)
{
    return {range.buffer, range.offset + offset, bytes};
}

enum class Place { Device, Host };

/// One allocation of the driver's.
struct Allocation {
    virtual ~Allocation() = default;

    Range range;
    std::uint64_t takenBytes = 0;   ///< what the driver was asked for, which may be a little more than the range
    std::uint8_t* mapped = nullptr; ///< on the host only
};

/// A dispatch; or without a program, a copy from the first range to the second, or the zeroing of the only one.
struct Command {
    void* program = nullptr;
    std::array<Range, mostBindings> ranges{};
    std::array<std::uint32_t, mostConstants> constants{};
    std::array<std::uint32_t, 3> workgroups{};
    unsigned rangeCount = 0;
    unsigned written = 0; ///< a bit for each range

    /// Whether one writes what the other reads or writes.
    bool conflictsWith(const Command& other) const;
    bool operator==(const Command&) const = default;
};

/// The kernel for a product with many tokens, without its first two constants, and the rows of one workgroup.
struct Tiling {
    Kernel kernel;
    int rows = 0;
};

/// All that differs between the GPU APIs. It throws ModuleError.
class Driver {
public:
    virtual ~Driver() = default;

    virtual const GpuFacts& facts() const = 0;
    virtual std::optional<std::uint64_t> freeBytes() const = 0;
    /// For an input that is rounded to the facts' form, or else is left in floats; none if there is no such kernel.
    virtual std::optional<Tiling> tiling(bool rounded) const = 0;

    virtual std::unique_ptr<Allocation> allocate(std::uint64_t bytes, Place place) = 0;
    /// Returns a Command's program. Each kernel is compiled once.
    virtual void* compile(const Kernel& kernel) = 0;
    /// Runs them as if in order, and waits. `again` says that they are those of the last call, as a reply's steps are.
    virtual void run(std::span<const Command> commands, bool again, std::chrono::seconds patience) = 0;
};

} // namespace nibble::gpu
