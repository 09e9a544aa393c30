#include "core/formats/gptq_layer.h"

#include "core/base/files.h"
#include "core/base/halves.h"
#include "core/formats/packed_words.h"

#include <algorithm>
#include <cmath>

namespace nibble {
namespace {

std::int64_t divideUp(std::int64_t count, std::int64_t size)
{
    return (count + size - 1) / size;
}

Error unreadable(const StoredTensor& tensor, Message cause)
{
    return Error(
        {.file = tensor.file,
         .cause = std::move(cause),
         .remedy = NIBBLE_TR("Use another GPTQ version of this model, or quantize the original with Nibble.")});
}

std::int64_t leadingSize(const StoredTensor& tensor)
{
    return tensor.shape.empty() ? 0 : tensor.shape.front();
}

void requireWords(const StoredTensor& tensor)
{
    if (tensor.type != ElementType::I32)
        throw unreadable(tensor, {NIBBLE_TR("The tensor %1 is packed as %2, where Nibble reads I32."), tensor.name,
                                  tensor.typeName});
}

int bitsOf(const StoredTensor& codes, int rows, int columns)
{
    for (const int bits : {2, 3, 4, 8}) {
        if (columns * bits % wordBits == 0 && codes.shape == Dimensions{columns * bits / wordBits, rows})
            return bits;
    }
    if (codes.shape == Dimensions{columns, rows / 8})
        throw unreadable(codes, {NIBBLE_TR("The weights are quantized with %1, which Nibble does not read."), "AWQ"});
    codes.requireShape({leadingSize(codes), rows});
    throw unreadable(
        codes,
        {NIBBLE_TR(
             "The tensor %1 has %2 rows. For the %3 inputs that config.json calls for, that is not 2, 3, 4 or 8 bits a weight."),
         codes.name, leadingSize(codes), columns});
}

/// 0 if no usual size gives that many groups.
int groupSizeFromCount(int columns, int groups, int stated)
{
    if (stated > 0 && divideUp(columns, stated) == groups)
        return std::min(stated, columns);
    for (int size = 1; size < columns; size *= 2) {
        if (divideUp(columns, size) == groups)
            return size;
    }
    return columns % groups == 0 ? columns / groups : 0;
}

/// The inputs, sorted by group and otherwise in their own order.
std::vector<int> orderByGroup(const std::vector<std::int64_t>& groupOf, const MatrixShape& shape)
{
    std::vector<int> filled(shape.groups());
    std::vector<int> order(shape.columns);
    for (int input = 0; input < shape.columns; ++input)
        order.at(groupOf[input] * shape.groupSize + filled.at(groupOf[input])++) = input;
    return order;
}

} // namespace

GptqLayer::GptqLayer(GptqTensors tensors, int rows, int columns, int statedGroupSize)
    : m_tensors(std::move(tensors)), m_shape{.rows = rows, .columns = columns}
{
    requireWords(m_tensors.codes);
    requireWords(m_tensors.zeros);
    m_tensors.scales.requireFloats();
    m_bits = bitsOf(m_tensors.codes, rows, columns);
    m_shape.encoding = m_bits == 8 ? Encoding::Codes8 : Encoding::Codes4;

    const auto groups = static_cast<int>(std::clamp<std::int64_t>(leadingSize(m_tensors.scales), 1, columns));
    m_tensors.scales.requireShape({groups, rows});
    m_tensors.zeros.requireShape({groups, divideUp(rows * m_bits, wordBits)});
    if (m_tensors.groups)
        readGroupIndex(groups);
    else
        m_shape.groupSize = groupSizeFromCount(columns, groups, statedGroupSize);
    if (m_shape.groupSize == 0 || m_shape.groups() != groups)
        throw unreadable(m_tensors.scales,
                         {NIBBLE_TR("The tensor %1 has %2 groups, which do not share its %3 inputs evenly."),
                          m_tensors.scales.name, groups, columns});
}

void GptqLayer::readGroupIndex(int groups)
{
    const StoredTensor& index = *m_tensors.groups;
    index.requireIntegers();
    index.requireShape({m_shape.columns});
    const std::vector<std::int64_t> groupOf = index.integers();
    std::vector<int> members(groups);
    for (const std::int64_t group : groupOf) {
        if (group < 0 || group >= groups)
            throw unreadable(index, {NIBBLE_TR("The tensor %1 names group %2, but the groups go from 0 to %3."),
                                     index.name, group, groups - 1});
        ++members[group];
    }
    const bool even = std::all_of(members.begin(), members.end() - 1, [&](int count) { return count == members[0]; });
    m_shape.groupSize = even ? members[0] : 0;
    m_shape.reordered = !std::ranges::is_sorted(groupOf);
}

bool GptqLayer::hasGroupSize(int groupSize) const
{
    return m_shape.groupSize == (groupSize < 0 ? m_shape.columns : std::min(groupSize, m_shape.columns));
}

std::vector<std::uint8_t> GptqLayer::zerosOf(int group, ZeroCoding coding) const
{
    const std::size_t rowBytes = m_tensors.zeros.shape[1] * wordBytes;
    return decodeZeros(m_tensors.zeros.bytes.span().subspan(group * rowBytes, rowBytes), m_bits, coding, m_shape.rows);
}

bool GptqLayer::isSymmetric(ZeroCoding coding, int groups) const
{
    for (int group = 0; group < groups; ++group) {
        if (std::ranges::count(zerosOf(group, coding), 1 << (m_bits - 1)) != m_shape.rows)
            return false;
    }
    return true;
}

MatrixShape GptqLayer::shape(ZeroCoding coding) const
{
    MatrixShape shape = m_shape;
    shape.hasOffsets = !isSymmetric(coding, shape.groups());
    shape.halfScales =
        m_tensors.scales.type == ElementType::F16 ||
        std::ranges::all_of(m_tensors.scales.floats(), [](float scale) { return roundToHalf(scale) == scale; });
    return shape;
}

SharedBytes GptqLayer::readCodes(std::span<const int> columnOrder) const
{
    // Down a column of words, 4-bit and 8-bit codes already lie as they do along a Matrix's row.
    const std::size_t rowWords = m_tensors.codes.shape[0];
    std::vector<std::uint32_t> words = transposeWords(m_tensors.codes.bytes.data(), rowWords, m_shape.rows);
    finishReading(m_tensors.codes.bytes);
    if (m_bits == m_shape.bits() && columnOrder.empty())
        return SharedBytes(std::move(words));

    const std::size_t columns = m_shape.columns;
    const int shift = codeShift();
    std::vector<std::uint8_t> inputOrder(columns);
    std::vector<std::uint8_t> codes(m_shape.rows * columns);
    for (int row = 0; row < m_shape.rows; ++row) {
        unpackFields(&words[row * rowWords], m_bits, inputOrder);
        std::uint8_t* stored = &codes[row * columns];
        for (std::size_t column = 0; column < columns; ++column)
            stored[column] = inputOrder[columnOrder.empty() ? column : columnOrder[column]] + shift;
    }
    return packCodes(m_shape, std::move(codes));
}

Matrix GptqLayer::matrix(ZeroCoding coding) const
{
    Matrix matrix{.shape = shape(coding)};
    if (m_shape.reordered)
        matrix.columnOrder = orderByGroup(m_tensors.groups->integers(), m_shape);
    matrix.data = readCodes(matrix.columnOrder);

    const std::vector<float> scales = m_tensors.scales.floats();
    if (!std::ranges::all_of(scales, [](float scale) { return std::isfinite(scale); }))
        throw unreadable(m_tensors.scales, {NIBBLE_TR("The tensor %1 holds a scale that is not a finite number."),
                                            m_tensors.scales.name});
    const std::size_t rows = m_shape.rows;
    const std::size_t groups = m_shape.groups();
    matrix.scales.resize(scales.size());
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t group = 0; group < groups; ++group)
            matrix.scales[row * groups + group] = scales[group * rows + row];
    }
    if (matrix.shape.hasOffsets) {
        const int shift = codeShift();
        matrix.offsets.resize(scales.size());
        for (std::size_t group = 0; group < groups; ++group) {
            const std::vector<std::uint8_t> zeros = zerosOf(static_cast<int>(group), coding);
            for (std::size_t row = 0; row < rows; ++row)
                matrix.offsets[row * groups + group] =
                    -scales[group * rows + row] * static_cast<float>(zeros[row] + shift);
        }
    }
    finishReading(m_tensors.scales.bytes);
    finishReading(m_tensors.zeros.bytes);
    return matrix;
}

} // namespace nibble
