#include "core/formats/gptq_writer.h"

#include "core/base/halves.h"
#include "core/formats/packed_words.h"

#include <cmath>
#include <stdexcept>

namespace nibble {
namespace {

std::int64_t wordsFor(int fields, const MatrixShape& shape)
{
    return std::int64_t{fields} * shape.bits() / wordBits;
}

template <typename Value>
void writeValues(SafetensorsWriter& writer, const std::vector<Value>& values)
{
    writer.write({reinterpret_cast<const std::uint8_t*>(values.data()), values.size() * sizeof(Value)});
}

std::vector<std::uint16_t> scalesByGroup(const Matrix& matrix)
{
    const std::size_t rows = matrix.shape.rows;
    const std::size_t groups = matrix.shape.groups();
    std::vector<std::uint16_t> halves(rows * groups);
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t group = 0; group < groups; ++group) {
            const float scale = matrix.scales[row * groups + group];
            if (!std::isfinite(scale) || roundToHalf(scale) != scale)
                throw std::logic_error("a GPTQ scale is not a finite f16");
            halves[group * rows + row] = floatToHalf(scale);
        }
    }
    return halves;
}

} // namespace

bool fitsGptqWords(const MatrixShape& shape)
{
    const int fieldsPerWord = wordBits / shape.bits();
    return shape.rows % fieldsPerWord == 0 && shape.columns % fieldsPerWord == 0;
}

void planGptqLayer(std::vector<PlannedTensor>& plan, const std::string& layerName, const MatrixShape& shape)
{
    plan.push_back({layerName + ".qweight", ElementType::I32, {wordsFor(shape.columns, shape), shape.rows}});
    plan.push_back({layerName + ".qzeros", ElementType::I32, {shape.groups(), wordsFor(shape.rows, shape)}});
    plan.push_back({layerName + ".scales", ElementType::F16, {shape.groups(), shape.rows}});
    plan.push_back({layerName + ".g_idx", ElementType::I32, {shape.columns}});
}

void writeGptqLayer(SafetensorsWriter& writer, const Matrix& matrix)
{
    const MatrixShape& shape = matrix.shape;
    if (!shape.quantized() || shape.hasOffsets || shape.reordered || !fitsGptqWords(shape))
        throw std::logic_error("a matrix has no portable GPTQ form");

    writeValues(writer, transposeWords(matrix.data.data(), shape.rows, wordsFor(shape.columns, shape)));
    writeValues(writer, std::vector<std::uint32_t>(shape.groups() * wordsFor(shape.rows, shape),
                                                   repeatField(shape.middleCode() - 1, shape.bits())));
    writeValues(writer, scalesByGroup(matrix));
    std::vector<std::int32_t> groupOf(shape.columns);
    for (int column = 0; column < shape.columns; ++column)
        groupOf[column] = column / shape.groupSize;
    writeValues(writer, groupOf);
}

} // namespace nibble
