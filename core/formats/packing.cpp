#include "core/formats/packing.h"

#include "core/base/files.h"
#include "core/base/rounding.h"
#include "core/formats/format_errors.h"
#include "core/formats/packed_words.h"

#include <algorithm>
#include <cstring>

namespace nibble {

Packing Packing::of(const StoredTensor& codes, std::int64_t words, int columns)
{
    for (const Packing packing : {Packing{4}, Packing{8}, Packing{2}, Packing{3}, Packing{3, true}}) {
        if (packing.wordsFor(columns) == words)
            return packing;
    }
    throw unreadableLayer(
        codes,
        {NIBBLE_TR(
             "The tensor %1 has %2 words for each output. For %3 inputs, that is not 2, 3, 4 or 8 bits a weight."),
         codes.name, words, columns});
}

std::int64_t Packing::wordsFor(std::int64_t fields) const
{
    return padded ? divideUp<std::int64_t>(fields, wordBits / bits) : divideUp<std::int64_t>(fields * bits, wordBits);
}

void Packing::unpack(std::span<const std::uint8_t> words, std::span<std::uint8_t> fields) const
{
    std::vector<std::uint32_t> aligned(divideUp(words.size(), wordBytes));
    std::memcpy(aligned.data(), words.data(), words.size());
    if (!padded)
        return unpackFields(aligned.data(), bits, fields);
    const std::size_t perWord = wordBits / bits;
    for (std::size_t word = 0, first = 0; first < fields.size(); ++word, first += perWord)
        unpackFields(&aligned[word], bits, fields.subspan(first, std::min(perWord, fields.size() - first)));
}

SharedBytes Packing::matrixCodes(SharedBytes rows, const MatrixShape& shape, std::span<const int> columnOrder) const
{
    const std::size_t rowBytes = rows.size() / shape.rows;
    if (bits == shape.bits() && columnOrder.empty() && rowBytes == shape.rowBytes())
        return rows;

    const std::size_t columns = shape.columns;
    const int raise = shift();
    std::vector<std::uint8_t> inputOrder(columns);
    std::vector<std::uint8_t> codes(shape.rows * columns);
    for (int row = 0; row < shape.rows; ++row) {
        unpack(rows.span().subspan(row * rowBytes, rowBytes), inputOrder);
        std::uint8_t* stored = &codes[row * columns];
        for (std::size_t column = 0; column < columns; ++column)
            stored[column] = inputOrder[columnOrder.empty() ? column : columnOrder[column]] + raise;
    }
    finishReading(rows);
    return packCodes(shape, std::move(codes));
}

} // namespace nibble
