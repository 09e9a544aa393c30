#pragma once
#include "core/compute/backend.h"

namespace nibble {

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

/// Cuts a step into `tiles`, and returns how many rows they may have: 4, 8 or 16.
int cutIntoTiles(std::span<const Segment> segments, int headsPerKvHead, int paddedHeadSize,
                 std::vector<QueryTile>& tiles);

} // namespace nibble
