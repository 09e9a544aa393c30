#pragma once
#include "core/formats/packing.h"

namespace nibble {

/// How a GPTQ writer stored the zero points.
enum class ZeroCoding {
    Plain,         ///< gptq_v2
    MinusOne,      ///< gptq: each field by itself, wrapping at 0
    Borrowed,      ///< gptq from GPTQModel: subtracted from whole words, so a 0 borrows from the next field
    BorrowedEarly, ///< the same before GPTQModel 7.0, which used other constants at 3 bits
};

/// The first `count` zero points of one row of `qzeros`.
std::vector<std::uint8_t> decodeZeros(std::span<const std::uint8_t> row, Packing packing, ZeroCoding coding, int count);

/// AutoGPTQ stores a zero point of 0 by filling the rest of its word with ones. Counts the fields lost that way.
std::uint64_t countOverwrittenZeros(std::span<const std::uint8_t> words, int bits);

} // namespace nibble
