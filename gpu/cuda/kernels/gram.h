#pragma once
#include "gpu/cuda/kernels/common.h"

namespace nibble::cuda {

/// Four columns of one token, 16 apart; zeros outside the table.
NIBBLE_DEVICE Quad spreadColumns(const float* table, int width, int tokens, int token, int firstColumn)
{
    Quad values{};
    NIBBLE_UNROLL
    for (int index = 0; index < 4; ++index)
        if (const int column = firstColumn + 16 * index; token < tokens && column < width)
            values.at[index] = fetch(table + token * width + column);
    return values;
}

/// Adds a tile of 64 by 64 to a Gram matrix, in floats: the solver inverts it. Each of 256 threads has four by four.
static NIBBLE_KERNEL(addGram, 256)
{
    const Launch::Part& part = launch.parts[0];
    const auto op = constantsOf<gpu::GramConstants>(part);
    const int firstRow = op.firstRow + blockIdx.y * 64, firstColumn = blockIdx.x * 64;
    if (op.lowerOnly && firstColumn >= firstRow + 64)
        return;
    auto& tiles = sharedMemory<Quad[2][32][16]>();
    const int across = threadIdx.x % 16, down = threadIdx.x / 16;

    Quad totals[4] = {};
    for (int firstToken = 0; firstToken < op.tokens; firstToken += 32) {
        for (int token = down; token < 32; token += 16) {
            tiles[0][token][across] = spreadColumns(bound<const float>(part, 0), op.leftWidth, op.tokens,
                                                    firstToken + token, firstRow + across);
            tiles[1][token][across] = spreadColumns(bound<const float>(part, 1), op.rightWidth, op.tokens,
                                                    firstToken + token, firstColumn + across);
        }
        syncBlock();
        NIBBLE_UNROLL
        for (int token = 0; token < 32; ++token) {
            const Quad left = tiles[0][token][down], right = tiles[1][token][across];
            NIBBLE_UNROLL
            for (int index = 0; index < 4; ++index)
                addScaled(totals[index], right, left.at[index]);
        }
        syncBlock();
    }
    NIBBLE_UNROLL
    for (int each = 0; each < 16; ++each) {
        const unsigned row = firstRow + down + each / 4 * 16, column = firstColumn + across + each % 4 * 16;
        const unsigned entry = row * op.rightWidth + column - op.firstEntry;
        if (static_cast<int>(row) < op.leftWidth && static_cast<int>(column) < op.rightWidth && entry < op.entries)
            bound<float>(part, 2)[entry] += totals[each / 4].at[each % 4];
    }
}

} // namespace nibble::cuda
