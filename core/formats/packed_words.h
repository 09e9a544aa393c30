#pragma once
#include <cstdint>
#include <span>
#include <vector>

namespace nibble {

constexpr int wordBits = 32;
constexpr std::size_t wordBytes = 4;

/// Transposes a row-major table of 32-bit words, which need not be aligned.
std::vector<std::uint32_t> transposeWords(const std::uint8_t* words, std::size_t rows, std::size_t columns);

/// Fills `fields` from a stream of `bits` bits each, lowest bit first. A field may straddle two words.
void unpackFields(const std::uint32_t* words, int bits, std::span<std::uint8_t> fields);

/// A word with `value` in each field; `bits` divides 32.
constexpr std::uint32_t repeatField(std::uint32_t value, int bits)
{
    return value * (0xFFFFFFFFU / ((1U << bits) - 1));
}

} // namespace nibble
