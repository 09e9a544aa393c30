// One card, whose work runs when it is waited for. NIBBLE_EMULATOR may name these traits: backwards (the order of
// blocks and threads), no-driver, old-driver, old-ptx, old-card, asleep, skips-work.
#include "tests/emulator/emulator_state.h"
#include "tests/emulator/grid.h"

#include <cstdlib>
#include <cstring>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

struct EmulatedGraph {
    std::vector<std::function<void()>> work;
};

struct EmulatedStream : EmulatedGraph {
    bool capturing = false;
};

namespace {

using nibble::cuda::Launch;

constexpr std::size_t cardBytes = std::size_t{8} << 30;

nibble::emulator::EmulatorState state;
std::map<void*, std::size_t> live;
std::mutex card;

bool has(const char* trait)
{
    const char* traits = std::getenv("NIBBLE_EMULATOR");
    return traits && std::strstr(traits, trait);
}

cudaError_t health()
{
    return static_cast<cudaError_t>(state.stickyError);
}

cudaError_t enqueue(cudaStream_t stream, std::function<void()> work)
{
    if (health() == cudaSuccess)
        stream->work.push_back(std::move(work));
    return health();
}

} // namespace

extern "C" [[gnu::visibility("default")]] nibble::emulator::EmulatorState* nibbleEmulatorState()
{
    return &state;
}

const char* cudaGetErrorName(cudaError_t error)
{
    static thread_local std::string name;
    return (name = "error " + std::to_string(error)).c_str();
}

cudaError_t cudaDriverGetVersion(int* version)
{
    *version = has("no-driver") ? 0 : has("old-driver") || has("old-ptx") ? 12040 : CUDART_VERSION;
    return cudaSuccess;
}

cudaError_t cudaGetDeviceCount(int* count)
{
    *count = 1;
    if (has("no-driver") || has("old-driver"))
        return cudaErrorInsufficientDriver;
    return has("asleep") ? cudaErrorUnknown : cudaSuccess;
}

/// NIBBLE_EMULATOR_UUID makes it the same card as a Vulkan device.
cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int /*index*/)
{
    *properties = {.name = "Emulated GPU", .totalGlobalMem = cardBytes, .major = has("old-card") ? 6 : 8, .minor = 1};
    const char* digits = std::getenv("NIBBLE_EMULATOR_UUID");
    for (std::size_t at = 0; digits && at < 16; ++at)
        properties->uuid.bytes[at] = static_cast<char>(std::stoi(std::string(digits + 2 * at, 2), nullptr, 16));
    return cudaSuccess;
}

cudaError_t cudaSetDevice(int index)
{
    return index == 0 ? cudaSuccess : cudaErrorInvalidDevice;
}

cudaError_t cudaDeviceReset()
{
    ++state.resets;
    state.stickyError = 0;
    while (!live.empty())
        cudaFree(live.begin()->first);
    return cudaSuccess;
}

cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* /*attributes*/, const void* /*function*/)
{
    return has("old-ptx") ? cudaErrorUnsupportedPtxVersion : health();
}

cudaError_t cudaMemGetInfo(std::size_t* free, std::size_t* total)
{
    const std::lock_guard lock(card);
    *total = cardBytes;
    *free = cardBytes - state.liveBytes;
    return health();
}

cudaError_t cudaMalloc(void** memory, std::size_t bytes)
{
    const std::lock_guard lock(card);
    if (health() != cudaSuccess || state.liveBytes + bytes > cardBytes)
        return health() != cudaSuccess ? health() : cudaErrorMemoryAllocation;
    *memory = std::memset(std::aligned_alloc(256, bytes), 0xFF, bytes);
    ++state.allocations;
    state.liveBytes += live[*memory] = bytes;
    return cudaSuccess;
}

cudaError_t cudaFree(void* memory)
{
    const std::lock_guard lock(card);
    if (health() != cudaSuccess)
        return health();
    state.liveBytes -= live.extract(memory).mapped();
    std::free(memory);
    return cudaSuccess;
}

cudaError_t cudaMallocHost(void** memory, std::size_t bytes)
{
    *memory = std::aligned_alloc(256, bytes);
    return cudaSuccess;
}

cudaError_t cudaFreeHost(void* memory)
{
    std::free(memory);
    return health();
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned /*flags*/)
{
    *stream = new EmulatedStream;
    return cudaSuccess;
}

cudaError_t cudaStreamDestroy(cudaStream_t stream)
{
    delete stream;
    return health();
}

cudaError_t cudaStreamQuery(cudaStream_t stream)
{
    const std::lock_guard lock(card);
    if (stream->work.empty())
        return health();
    for (const std::function<void()>& work : std::exchange(stream->work, {}))
        work();
    return cudaErrorNotReady;
}

cudaError_t cudaMemsetAsync(void* memory, int value, std::size_t bytes, cudaStream_t stream)
{
    return enqueue(stream, [=] { std::memset(memory, value, bytes); });
}

cudaError_t cudaMemcpyAsync(void* to, const void* from, std::size_t bytes, int /*kind*/, cudaStream_t stream)
{
    return enqueue(stream, [=] { std::memcpy(to, from, bytes); });
}

cudaError_t cudaLaunchKernel(const void* function, dim3 blocks, dim3 threads, void** arguments,
                             std::size_t /*sharedBytes*/, cudaStream_t stream)
{
    if (blocks.x * blocks.y * blocks.z == 0 || blocks.y > 65535 || blocks.z > 65535 || threads.x % 32 != 0)
        return cudaErrorInvalidConfiguration;
    state.launches += stream->capturing ? 0 : 1;
    const auto kernel = reinterpret_cast<void (*)(Launch)>(const_cast<void*>(function));
    return enqueue(stream, [=, launch = *static_cast<const Launch*>(arguments[0])] {
        ++state.kernelRuns;
        if (!has("skips-work"))
            nibble::emulator::runGrid(kernel, launch, blocks, threads, has("backwards"));
    });
}

cudaError_t cudaStreamBeginCapture(cudaStream_t stream, int /*mode*/)
{
    stream->capturing = true;
    return health();
}

cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t* graph)
{
    stream->capturing = false;
    *graph = new EmulatedGraph{std::exchange(stream->work, {})};
    return cudaSuccess;
}

cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t* runnable, cudaGraph_t graph, unsigned long long /*flags*/)
{
    *runnable = new EmulatedGraph(*graph);
    return cudaSuccess;
}

cudaError_t cudaGraphLaunch(cudaGraphExec_t graph, cudaStream_t stream)
{
    ++state.graphLaunches;
    for (const std::function<void()>& work : graph->work)
        enqueue(stream, work);
    return health();
}

cudaError_t cudaGraphDestroy(cudaGraph_t graph)
{
    delete graph;
    return cudaSuccess;
}

cudaError_t cudaGraphExecDestroy(cudaGraphExec_t graph)
{
    return cudaGraphDestroy(graph);
}
