#include "core/formats/format_errors.h"
#include "core/formats/grouped_layer.h"
#include "core/formats/groups.h"
#include "core/formats/layouts.h"

namespace nibble {

SharedLayer litLayer(const StoredTensor& codes, const StoredTensor& zeros, const StoredTensor& scales, LayerSize size)
{
    requirePackedAs(codes, ElementType::U8);
    codes.requireShape({size.rows, (size.columns + 1) / 2});
    const int groups = countGroups(scales, 1, size.columns);
    for (const StoredTensor* tensor : {&scales, &zeros}) {
        tensor->requireFloats();
        tensor->requireShape({size.rows, groups});
    }
    GroupedParts parts{.format = "lit-int4",
                       .codes = codes,
                       .shape = {size.rows, size.columns},
                       .scales = scales,
                       .codeRows = [=] { return codes.data(); },
                       .zeroPoints = [=] { return zeros.floats(); }};
    settleGroups(parts.shape, scales, groups, {}, size.statedGroupSize);
    return groupedLayer(std::move(parts));
}

} // namespace nibble
