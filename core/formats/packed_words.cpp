#include "core/formats/packed_words.h"

#include <algorithm>
#include <cstring>

namespace nibble {

std::vector<std::uint32_t> transposeWords(const std::uint8_t* words, std::size_t rows, std::size_t columns)
{
    // Whole cache lines move through a tile: rows are often a power of two apart, and would evict one another.
    constexpr std::size_t side = 32;
    std::uint32_t tile[side][side];
    std::vector<std::uint32_t> transposed(rows * columns);
    for (std::size_t left = 0; left < columns; left += side) {
        const std::size_t width = std::min(side, columns - left);
        for (std::size_t top = 0; top < rows; top += side) {
            const std::size_t height = std::min(side, rows - top);
            for (std::size_t row = 0; row < height; ++row) {
                const std::uint8_t* from = words + ((top + row) * columns + left) * wordBytes;
                for (std::size_t column = 0; column < width; ++column)
                    std::memcpy(&tile[column][row], from + column * wordBytes, wordBytes);
            }
            for (std::size_t column = 0; column < width; ++column)
                std::copy_n(tile[column], height, &transposed[(left + column) * rows + top]);
        }
    }
    return transposed;
}

void unpackFields(const std::uint32_t* words, int bits, std::span<std::uint8_t> fields)
{
    const std::uint32_t mask = (1U << bits) - 1;
    std::uint64_t pending = 0;
    int pendingBits = 0;
    for (std::uint8_t& field : fields) {
        if (pendingBits < bits) {
            pending |= std::uint64_t{*words++} << pendingBits;
            pendingBits += wordBits;
        }
        field = static_cast<std::uint8_t>(pending & mask);
        pending >>= bits;
        pendingBits -= bits;
    }
}

} // namespace nibble
