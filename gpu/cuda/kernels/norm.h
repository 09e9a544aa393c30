#pragma once
#include "gpu/cuda/kernels/common.h"

namespace nibble::cuda {

constexpr int mostNormThreads = 256;

NIBBLE_DEVICE float blockSum(float value, float* shares)
{
    value = warpSum(value);
    if (threadIdx.x % lanes == 0)
        shares[threadIdx.x / lanes] = value;
    syncBlock();
    float total = 0;
    for (unsigned warp = 0; warp < blockDim.x / lanes; ++warp)
        total += shares[warp];
    return total;
}

/// One row to each block.
static NIBBLE_KERNEL(normRows, mostNormThreads)
{
    const Launch::Part& part = launch.parts[0];
    const auto op = constantsOf<gpu::NormConstants>(part);
    const int row = blockIdx.y * gridDim.x + blockIdx.x, threads = blockDim.x;
    if (row >= op.rows)
        return;
    auto& shares = sharedMemory<float[2][mostNormThreads / lanes]>();
    const float* input = bound<const float>(part, 0) + row * op.width;
    const float* weight = bound<const float>(part, 1) + row % op.weightRows * op.width;
    float* output = bound<float>(part, 3) + row * op.width;

    float mean = 0, squares = 0;
    if (op.centred) {
        for (int at = threadIdx.x; at < op.width; at += threads)
            mean += input[at];
        mean = blockSum(mean, shares[0]) / op.width;
    }
    for (int at = threadIdx.x; at < op.width; at += threads)
        squares += (input[at] - mean) * (input[at] - mean);
    const float scale = 1 / sqrtf(blockSum(squares, shares[1]) * op.perValue + op.epsilon);
    for (int at = threadIdx.x; at < op.width; at += threads) {
        const float value =
            (input[at] - mean) * scale * weight[at] + (op.hasBias ? bound<const float>(part, 2)[at] : 0);
        output[at] = op.adds ? output[at] + value : value;
    }
}

} // namespace nibble::cuda
