#pragma once
#include "gpu/cuda/launch.h"

#include <cuda_runtime_api.h>

#include <cstddef>

namespace nibble::emulator {

struct Position {
    dim3 thread, block, threads, blocks;
};
extern Position position;

void runGrid(void (*kernel)(cuda::Launch), const cuda::Launch& launch, dim3 blocks, dim3 threads, bool backwards);

/// The block's own, on the heap so that AddressSanitizer guards it. It starts as not-a-numbers.
void* sharedBytes(std::size_t count);

/// An asynchronous copy spoils its target at once, and fills it only when it is waited for.
void startCopy(cuda::Word* to, const cuda::Word* from);
void commitCopies();
void awaitCopies(int pending);

} // namespace nibble::emulator
