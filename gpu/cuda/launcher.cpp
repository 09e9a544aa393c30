#include "gpu/cuda/launcher.h"

#include "gpu/cuda/launch.h"

#include <algorithm>

namespace nibble::cuda {
namespace {

using gpu::Command;

static_assert(std::size(Launch::Part().bound) == gpu::mostBindings);
static_assert(std::size(Launch::Part().constants) == gpu::mostConstants);

void* addressOf(const gpu::Range& range)
{
    return static_cast<std::uint8_t*>(range.buffer) + range.offset;
}

std::size_t countParts(std::span<const Command> commands)
{
    const Command& first = commands.front();
    if (!first.program || !static_cast<const Program*>(first.program)->takesParts)
        return 1;
    std::size_t count = 1;
    for (; count < std::min<std::size_t>(commands.size(), Launch::mostParts); ++count) {
        const Command& next = commands[count];
        if (next.program != first.program || next.workgroups[1] != first.workgroups[1] ||
            std::ranges::any_of(commands.first(count), [&](const Command& each) { return each.conflictsWith(next); }))
            break;
    }
    return count;
}

void launchKernel(std::span<const Command> parts, cudaStream_t stream)
{
    Launch launch{};
    dim3 blocks{0, parts.front().workgroups[1], parts.front().workgroups[2]};
    for (const Command& command : parts) {
        Launch::Part& part = launch.parts[launch.partCount++];
        std::ranges::transform(std::span(command.ranges).first(command.rangeCount), part.bound, addressOf);
        std::ranges::copy(command.constants, part.constants);
        part.firstBlock = blocks.x;
        blocks.x += command.workgroups[0];
    }
    const auto& program = *static_cast<const Program*>(parts.front().program);
    void* argument = &launch;
    check(cudaLaunchKernel(program.function, blocks, dim3{program.threads, 1, 1}, &argument, 0, stream),
          "cudaLaunchKernel");
}

} // namespace

void launchAll(std::span<const Command> commands, cudaStream_t stream)
{
    while (!commands.empty()) {
        const std::size_t count = countParts(commands);
        const Command& command = commands.front();
        const gpu::Range &first = command.ranges[0], &second = command.ranges[1];
        if (command.program)
            launchKernel(commands.first(count), stream);
        else if (command.rangeCount == 1)
            check(cudaMemsetAsync(addressOf(first), 0, first.bytes, stream), "cudaMemsetAsync");
        else
            check(cudaMemcpyAsync(addressOf(second), addressOf(first), first.bytes, cudaMemcpyDefault, stream),
                  "cudaMemcpyAsync");
        commands = commands.subspan(count);
    }
}

} // namespace nibble::cuda
