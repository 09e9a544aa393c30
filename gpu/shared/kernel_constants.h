#pragma once
#include "core/compute/activation.h"

#include <cstdint>

// What a dispatch tells its kernel. The shaders spell out the same fields, and CUDA's kernels use these.

namespace nibble::gpu {

enum class Ending : std::uint32_t { Store, Add, Activate, Gate, Multiply };

constexpr std::uint32_t halfScalesFlag = 1, offsetsFlag = 2, biasFlag = 4, secondBiasFlag = 8;

/// Bound: the input, the weights, the bias, the output, the second weights or the rounded input, the second bias.
struct ProductConstants {
    std::uint32_t firstWord = 0; ///< of the dispatch's first tile
    std::uint32_t tileWords = 0;
    int firstRow = 0;
    int rows = 0;
    int outputWidth = 0;
    int tokens = 0;
    int columns = 0;
    int steps = 0;
    float groupsPerStep = 0;
    std::uint32_t scalesAt = 0; ///< in a tile, as is the next, counted in four bytes
    std::uint32_t offsetsAt = 0;
    std::uint32_t flags = 0;
    Ending ending = Ending::Store;
    Activation activation = Activation::Silu;
    float factor = 1;
    int stepsPerGroup = 0;
};

/// Bound: the input, the weight, the bias, the output.
struct NormConstants {
    int rows = 0;
    int width = 0;
    float perValue = 0; ///< one over the width
    float epsilon = 0;
    int weightRows = 0;
    int centred = 0;
    int hasBias = 0;
    int adds = 0;
};

/// Bound: the left table, the right one, and a part of the sum.
struct GramConstants {
    int leftWidth = 0;
    int rightWidth = 0;
    int tokens = 0;
    int firstRow = 0;
    std::uint32_t firstEntry = 0; ///< of that part
    std::uint32_t entries = 0;
    int lowerOnly = 0;
};

struct AttentionConstants {
    int firstTile = 0;
    int firstKvHead = 0; ///< of the part of the cache that is bound
    int kvHeads = 0;
    int group = 0; ///< query heads for each KV head
    int headSize = 0;
    int paddedSize = 0; ///< a multiple of 8
    int positions = 0;
    int rotated = 0;
    int window = 0;
    int splits = 1;
    int tileRows = 0;
    float scale = 1;
    float cap = 0;
};

/// Queries that one workgroup takes through the cache together, for each KV head. A row is one query head of one
/// token; a token's rows are the heads that share a KV head, so the cache is read once for them all.
struct QueryTile {
    std::uint32_t base = 0;      ///< of the sequence, in the cache
    std::uint32_t position = 0;  ///< of the first row's token in its sequence
    std::uint32_t token = 0;     ///< the same in the step
    std::uint16_t firstHead = 0; ///< of the first row, among those that share a KV head
    std::uint16_t rows = 0;

    bool operator==(const QueryTile&) const = default;
};

/// A tile's rows times the padded head size stay within this.
constexpr int queryTileValues = 2048;

} // namespace nibble::gpu
