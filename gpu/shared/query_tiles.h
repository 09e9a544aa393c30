#pragma once
#include "core/compute/backend.h"
#include "gpu/shared/kernel_constants.h"

namespace nibble::gpu {

/// Cuts a step into `tiles`, and returns how many rows they may have: 4, 8 or 16.
int cutIntoTiles(std::span<const Segment> segments, int headsPerKvHead, int paddedHeadSize,
                 std::vector<QueryTile>& tiles);

} // namespace nibble::gpu
