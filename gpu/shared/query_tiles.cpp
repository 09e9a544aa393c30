#include "gpu/shared/query_tiles.h"

#include <algorithm>

namespace nibble::gpu {

int cutIntoTiles(std::span<const Segment> segments, int headsPerKvHead, int paddedHeadSize,
                 std::vector<QueryTile>& tiles)
{
    const int mostRows = std::ranges::max(segments, {}, &Segment::count).count * headsPerKvHead;
    int tileRows = 4;
    while (tileRows < std::min(mostRows, 16) && 2 * tileRows * paddedHeadSize <= queryTileValues)
        tileRows *= 2;

    tiles.clear();
    int token = 0;
    for (const Segment& segment : segments) {
        const int rows = segment.count * headsPerKvHead;
        for (int row = 0; row < rows; row += tileRows)
            tiles.push_back({.base = static_cast<std::uint32_t>(segment.base),
                             .position = static_cast<std::uint32_t>(segment.past + row / headsPerKvHead),
                             .token = static_cast<std::uint32_t>(token + row / headsPerKvHead),
                             .firstHead = static_cast<std::uint16_t>(row % headsPerKvHead),
                             .rows = static_cast<std::uint16_t>(std::min(tileRows, rows - row))});
        token += segment.count;
    }
    return tileRows;
}

} // namespace nibble::gpu
