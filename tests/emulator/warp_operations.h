#pragma once
#include "gpu/cuda/launch.h"
#include "tests/emulator/fibers.h"

// What the lanes of a warp do together, with the fragment layouts of the PTX manual.

namespace nibble::emulator {

using Lanes = std::span<void* const, warpLanes>;

struct Shuffle {
    float value;
    int distance;
    float result;
};
void shuffle(Lanes lanes);

struct MatrixLoad {
    const cuda::Word* row;
    cuda::Word result;
};
void loadMatrices(Lanes lanes);

struct MatrixProduct {
    cuda::Quad sums;
    cuda::Word a;
    std::uint32_t b[2];
};
void multiplyMatrices(Lanes lanes);

void meet(Lanes lanes);

} // namespace nibble::emulator
