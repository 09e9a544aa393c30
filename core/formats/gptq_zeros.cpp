#include "core/formats/gptq_zeros.h"

#include "core/formats/packed_words.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace nibble {

std::vector<std::uint8_t> decodeZeros(std::span<const std::uint8_t> row, Packing packing, ZeroCoding coding, int count)
{
    const int bits = packing.bits;
    std::vector<std::uint32_t> words(row.size() / wordBytes);
    std::memcpy(words.data(), row.data(), row.size());

    const bool wholeWords = coding == ZeroCoding::BorrowedEarly || (coding == ZeroCoding::Borrowed && bits != 3);
    if (wholeWords) {
        constexpr std::array earlyThreeBitSteps{0x24924924U, 0x92492492U, 0x49249249U};
        for (std::size_t index = 0; index < words.size(); ++index)
            words[index] += bits == 3 ? earlyThreeBitSteps[index % 3] : repeatField(1, bits);
    }
    std::vector<std::uint8_t> zeros(count);
    packing.unpack({reinterpret_cast<const std::uint8_t*>(words.data()), row.size()}, zeros);
    if (!wholeWords && coding != ZeroCoding::Plain) {
        for (std::uint8_t& zero : zeros)
            zero = (zero + 1) & ((1 << bits) - 1);
    }
    return zeros;
}

std::uint64_t countOverwrittenZeros(std::span<const std::uint8_t> words, int bits)
{
    if (wordBits % bits != 0) // fields that straddle words leave no telling pattern
        return 0;
    std::uint64_t count = 0;
    for (std::size_t at = 0; at < words.size(); at += wordBytes) {
        std::uint32_t word = 0;
        std::memcpy(&word, &words[at], wordBytes);
        count += std::max(0, std::countl_one(word) / bits - 1);
    }
    return count;
}

} // namespace nibble
