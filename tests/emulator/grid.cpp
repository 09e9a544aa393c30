#include "tests/emulator/grid.h"

#include "tests/emulator/fibers.h"

#include <array>
#include <vector>

namespace nibble::emulator {
namespace {

struct Copies {
    struct Copy {
        cuda::Word* to;
        cuda::Word value;
        int commit;
    };
    std::vector<Copy> started;
    int commits = 0;
};

constexpr cuda::Word spoiled{~0U, ~0U, ~0U, ~0U};

std::array<Copies, 1024> copies;
std::vector<cuda::Word> shared;

} // namespace

Position position;

void runGrid(void (*kernel)(cuda::Launch), const cuda::Launch& launch, dim3 blocks, dim3 threads, bool backwards)
{
    position = {.threads = threads, .blocks = blocks};
    const unsigned count = blocks.x * blocks.y * blocks.z;
    const std::function<void()> body = [&] {
        copies[position.thread.x].started.clear();
        kernel(launch);
    };
    for (unsigned turn = 0; turn < count; ++turn) {
        const unsigned index = backwards ? count - 1 - turn : turn;
        position.block = {index % blocks.x, index / blocks.x % blocks.y, index / blocks.x / blocks.y};
        shared.assign(shared.size(), spoiled);
        runBlock(static_cast<int>(threads.x), backwards, body, [](int thread) { position.thread.x = thread; });
    }
    shared = std::vector<cuda::Word>();
}

void* sharedBytes(std::size_t count)
{
    if (shared.empty())
        shared.assign((count + sizeof spoiled - 1) / sizeof spoiled, spoiled);
    return shared.data();
}

void startCopy(cuda::Word* to, const cuda::Word* from)
{
    Copies& own = copies[position.thread.x];
    own.started.push_back({to, *from, own.commits});
    *to = spoiled;
}

void commitCopies()
{
    ++copies[position.thread.x].commits;
}

void awaitCopies(int pending)
{
    Copies& own = copies[position.thread.x];
    auto copy = own.started.begin();
    for (; copy != own.started.end() && copy->commit < own.commits - pending; ++copy)
        *copy->to = copy->value;
    own.started.erase(own.started.begin(), copy);
}

} // namespace nibble::emulator
