#include "tests/emulator/warp_operations.h"

#include "core/base/halves.h"

namespace nibble::emulator {
namespace {

template <typename Operands>
Operands& of(Lanes lanes, int lane)
{
    return *static_cast<Operands*>(lanes[lane]);
}

/// Tensor cores cut off where other units round.
float truncated(double value)
{
    constexpr std::uint64_t beyondAFloat = (1 << 29) - 1;
    return static_cast<float>(std::bit_cast<double>(std::bit_cast<std::uint64_t>(value) & ~beyondAFloat));
}

} // namespace

void shuffle(Lanes lanes)
{
    for (int lane = 0; lane < warpLanes; ++lane)
        of<Shuffle>(lanes, lane).result = of<Shuffle>(lanes, lane ^ of<Shuffle>(lanes, lane).distance).value;
}

/// Each eight lanes name the rows of one matrix, and each four receive one row.
void loadMatrices(Lanes lanes)
{
    for (int lane = 0; lane < warpLanes; ++lane)
        for (int matrix = 0; matrix < 4; ++matrix)
            of<MatrixLoad>(lanes, lane).result.at[matrix] =
                of<MatrixLoad>(lanes, 8 * matrix + lane / 4).row->at[lane % 4];
}

/// m16n8k16. Of a lane's elements, A has 0 to 7, and B and C have 0 to 3.
void multiplyMatrices(Lanes lanes)
{
    float a[16][16], b[8][16]; // B by columns
    for (int lane = 0; lane < warpLanes; ++lane) {
        const MatrixProduct& own = of<MatrixProduct>(lanes, lane);
        const int group = lane >> 2, inGroup = lane % 4;
        for (int i = 0; i < 8; ++i) {
            const int row = i < 2 || (i >= 4 && i < 6) ? group : group + 8;
            a[row][inGroup * 2 + (i & 1) + (i < 4 ? 0 : 8)] = halfToFloat(own.a.at[i / 2] >> 16 * (i & 1));
        }
        for (int i = 0; i < 4; ++i)
            b[group][inGroup * 2 + (i & 1) + (i < 2 ? 0 : 8)] = halfToFloat(own.b[i / 2] >> 16 * (i & 1));
    }
    for (int lane = 0; lane < warpLanes; ++lane)
        for (int i = 0; i < 4; ++i) {
            const int row = (lane >> 2) + (i < 2 ? 0 : 8), column = lane % 4 * 2 + (i & 1);
            float& sum = of<MatrixProduct>(lanes, lane).sums.at[i];
            double exact = sum;
            for (int k = 0; k < 16; ++k)
                exact += a[row][k] * b[column][k];
            sum = truncated(exact);
        }
}

void meet(Lanes /*lanes*/) {}

} // namespace nibble::emulator
