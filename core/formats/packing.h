#pragma once
#include "core/formats/stored_tensor.h"

namespace nibble {

/// How codes or zero points lie in a run of 32-bit words, lowest bit first.
struct Packing {
    int bits = 4;
    bool padded = false; ///< no field straddles two words, so at 3 bits a word holds ten

    /// Of `codes`, which has `words` words for each row's `columns` inputs. Throws if no packing gives that.
    static Packing of(const StoredTensor& codes, std::int64_t words, int columns);

    Encoding encoding() const { return bits == 8 ? Encoding::Codes8 : Encoding::Codes4; }
    int middle() const { return 1 << (bits - 1); }
    /// What moves the middle of these codes onto the middle of a Matrix's.
    int shift() const { return bits < 4 ? 8 - middle() : 0; }
    std::int64_t wordsFor(std::int64_t fields) const;

    /// `words` need not be aligned.
    void unpack(std::span<const std::uint8_t> words, std::span<std::uint8_t> fields) const;

    /// A Matrix's `data`, from the codes of one row after another. Column j is taken from `columnOrder[j]`, if that is
    /// given. Shares `rows` if they have that form already.
    SharedBytes matrixCodes(SharedBytes rows, const MatrixShape& shape, std::span<const int> columnOrder = {}) const;
};

} // namespace nibble
