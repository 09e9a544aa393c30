#pragma once
#include "core/quant/table.h"

// The solver's inner loops. Rows of a weight matrix are independent, so its tables are transposed, [input][row], and
// each call takes a bundle of neighbouring rows as vector lanes.

namespace nibble {

constexpr int laneCount = 64;
constexpr int largestGroup = 128;

/// One group of a bundle of rows. The tables are `stride` floats to an input.
struct GroupLanes {
    int size = 0;
    std::size_t stride = 0;
    int middleCode = 0;
    float* scales = nullptr;
    float* levels = nullptr; ///< codes less the middle one
};

/// Runs GPTQ through the group for each of 16 scales, and keeps the one that leaves each row the least error.
void searchGroup(const GroupLanes& group, const float* targets, const Table& inverseFactor);

/// Moves each level in turn to where it leaves the least error. `gradients` holds H (target - rounded) for the
/// group's inputs; `hessian` is the group's diagonal block.
void sweepGroup(const GroupLanes& group, const float* gradients, TableView<const float> hessian);

/// sums[lane] = Σ over `count` inputs of left * right.
void dotLanes(const float* left, const float* right, int count, std::size_t stride, float* sums);

float sumOfSquares(std::span<const float> values);
void scaleValues(std::span<float> values, float factor);
void addScaled(std::span<float> values, std::span<const float> others, float factor);
/// result = (left - right) * factor. It may be either of them.
void subtract(std::span<const float> left, std::span<const float> right, float factor, std::span<float> result);

} // namespace nibble
