#pragma once
#include "gpu/cuda/runtime.h"
#include "gpu/shared/driver.h"

namespace nibble::cuda {

/// What a Command's program points to.
struct Program {
    const void* function = nullptr;
    unsigned threads = 0;
    bool takesParts = false;
};

/// Queues the commands. Neighbouring products that need not wait for each other, such as those for the queries, keys
/// and values, become one launch.
void launchAll(std::span<const gpu::Command> commands, cudaStream_t stream);

} // namespace nibble::cuda
