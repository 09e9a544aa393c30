#include "core/base/files.h"
#include "core/formats/format_errors.h"
#include "core/formats/grouped_layer.h"
#include "core/formats/groups.h"
#include "core/formats/layouts.h"

#include <algorithm>

namespace nibble {

bool isPermutation(const StoredTensor& order)
{
    const std::vector<std::int64_t> indices = order.integers();
    std::vector<bool> seen(indices.size());
    for (const std::int64_t index : indices) {
        if (index < 0 || index >= std::ssize(indices) || seen[index])
            return false;
        seen[index] = true;
    }
    return true;
}

SharedLayer llama2rsLayer(const StoredTensor& codes, const StoredTensor& zeros, const StoredTensor& scales,
                          const std::optional<StoredTensor>& order, LayerSize size)
{
    constexpr Packing packing{4};
    const int groups = countGroups(scales, 1, size.columns);
    requirePackedAs(codes, ElementType::I32);
    requirePackedAs(zeros, ElementType::I32);
    scales.requireFloats();
    codes.requireShape({size.rows, packing.wordsFor(size.columns)});
    zeros.requireShape({packing.wordsFor(size.rows), groups});
    scales.requireShape({size.rows, groups});
    const auto zeroPoints = [=] {
        std::vector<float> points = zerosDownColumns(zeros, packing, size.rows);
        for (float& point : points) // stored less one, and wrapping
            point = point == 15 ? 0 : point + 1;
        return points;
    };
    GroupedParts parts{.format = "llama2.rs",
                       .codes = codes,
                       .shape = {size.rows, size.columns},
                       .scales = scales,
                       .codeRows = [=] { return codes.data(); },
                       .zeroPoints = zeroPoints,
                       .codesInColumnOrder = true};
    settleGroups(parts.shape, scales, groups, {}, size.statedGroupSize);
    if (order) {
        order->requireIntegers();
        order->requireShape({size.columns});
        if (!isPermutation(*order))
            throw damagedFile(order->file, {NIBBLE_TR("The tensor %1 does not name each input once."), order->name});
        const std::vector<std::int64_t> inputs = order->integers();
        parts.shape.reordered = !std::ranges::is_sorted(inputs);
        parts.columnOrder = [kept = std::vector<int>(inputs.begin(), inputs.end())] { return kept; };
    }
    return groupedLayer(std::move(parts));
}

SharedLayer llama2cLayer(const StoredTensor& codes, const StoredTensor& scales, LayerSize size)
{
    const int groups = countGroups(scales, 1, size.columns);
    requirePackedAs(codes, ElementType::I8);
    scales.requireFloats();
    codes.requireShape({size.rows, size.columns});
    scales.requireShape({size.rows, groups});
    const auto codeRows = [=] {
        const SharedBytes stored = codes.data();
        std::vector<std::uint8_t> lifted(stored.size());
        std::ranges::transform(stored.span(), lifted.begin(), [](std::uint8_t code) { return code ^ 0x80; });
        finishReading(stored);
        return SharedBytes(std::move(lifted));
    };
    GroupedParts parts{.format = "llama2.c",
                       .codes = codes,
                       .packing = {8},
                       .shape = {size.rows, size.columns},
                       .scales = scales,
                       .codeRows = codeRows};
    settleGroups(parts.shape, scales, groups, {}, size.columns / groups);
    return groupedLayer(std::move(parts));
}

} // namespace nibble
