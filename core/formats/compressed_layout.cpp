#include "core/base/files.h"
#include "core/formats/format_errors.h"
#include "core/formats/grouped_layer.h"
#include "core/formats/groups.h"
#include "core/formats/layouts.h"

#include <algorithm>

namespace nibble {
namespace {

void requireStatedShape(const StoredTensor& stated, const StoredTensor& codes, LayerSize size)
{
    stated.requireIntegers();
    stated.requireShape({2});
    StoredTensor{.name = codes.name, .file = codes.file, .shape = stated.integers()}.requireShape(
        {size.rows, size.columns});
}

std::function<std::vector<float>()> compressedZeroPoints(const StoredTensor& zeros, Packing packing, int rows,
                                                         int groups)
{
    if (zeros.type == ElementType::I8) { // early versions neither pack them nor lift them above zero
        zeros.requireShape({rows, groups});
        return [=] {
            const SharedBytes stored = zeros.data();
            std::vector<float> points;
            for (const std::uint8_t point : stored.span())
                points.push_back(static_cast<float>(static_cast<std::int8_t>(point) + packing.middle()));
            finishReading(stored);
            return points;
        };
    }
    requirePackedAs(zeros, ElementType::I32);
    zeros.requireShape({packing.wordsFor(rows), groups});
    return [=] { return zerosDownColumns(zeros, packing, rows); };
}

/// A writer leaves -1 in an index that it does not use.
bool isUnset(const StoredTensor& index, int columns)
{
    index.requireIntegers();
    index.requireShape({columns});
    return std::ranges::count(index.integers(), -1) > 0;
}

} // namespace

SharedLayer compressedLayer(const CompressedTensors& tensors, LayerSize size)
{
    const StoredTensor& codes = tensors.codes;
    requirePackedAs(codes, ElementType::I32);
    if (tensors.shape)
        requireStatedShape(*tensors.shape, codes, size);
    const Packing packing = Packing::of(codes, codes.shape.empty() ? 0 : codes.shape.back(), size.columns);
    codes.requireShape({size.rows, packing.wordsFor(size.columns)});
    const int groups = countGroups(tensors.scales, 1, size.columns);
    tensors.scales.requireFloats();
    tensors.scales.requireShape({size.rows, groups});

    GroupedParts parts{.format = "compressed-tensors",
                       .codes = codes,
                       .packing = packing,
                       .shape = {size.rows, size.columns, packing.encoding()},
                       .scales = tensors.scales,
                       .codeRows = [=] { return codes.data(); }};
    if (tensors.zeros)
        parts.zeroPoints = compressedZeroPoints(*tensors.zeros, packing, size.rows, groups);
    const auto index = tensors.groups && !isUnset(*tensors.groups, size.columns) ? tensors.groups : std::nullopt;
    settleGroups(parts.shape, tensors.scales, groups, index, size.statedGroupSize);
    parts.columnOrder = [index, shape = parts.shape] { return orderByGroup(*index, shape); };
    return groupedLayer(std::move(parts));
}

} // namespace nibble
