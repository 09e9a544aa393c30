#include "core/formats/groups.h"

#include "core/base/rounding.h"
#include "core/formats/format_errors.h"

#include <algorithm>

namespace nibble {
namespace {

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

void readGroupIndex(MatrixShape& shape, const StoredTensor& index, int groups)
{
    index.requireIntegers();
    index.requireShape({shape.columns});
    const std::vector<std::int64_t> groupOf = index.integers();
    std::vector<int> members(groups);
    for (const std::int64_t group : groupOf) {
        if (group < 0 || group >= groups)
            throw unreadableLayer(index, {NIBBLE_TR("The tensor %1 names group %2, but the groups go from 0 to %3."),
                                          index.name, group, groups - 1});
        ++members[group];
    }
    const bool even = std::all_of(members.begin(), members.end() - 1, [&](int count) { return count == members[0]; });
    shape.groupSize = even ? members[0] : 0;
    shape.reordered = !std::ranges::is_sorted(groupOf);
}

} // namespace

void settleGroups(MatrixShape& shape, const StoredTensor& scales, int groups, const std::optional<StoredTensor>& index,
                  int statedSize)
{
    if (index)
        readGroupIndex(shape, *index, groups);
    else
        shape.groupSize = groupSizeFromCount(shape.columns, groups, statedSize);
    if (shape.groupSize == 0 || divideUp(shape.columns, shape.groupSize) != groups)
        throw unreadableLayer(scales,
                              {NIBBLE_TR("The tensor %1 has %2 groups, which do not share its %3 inputs evenly."),
                               scales.name, groups, shape.columns});
}

std::vector<int> orderByGroup(const StoredTensor& index, const MatrixShape& shape)
{
    const std::vector<std::int64_t> groupOf = index.integers();
    std::vector<int> filled(shape.groups());
    std::vector<int> order(shape.columns);
    for (int input = 0; input < shape.columns; ++input)
        order.at(groupOf[input] * shape.groupSize + filled.at(groupOf[input])++) = input;
    return order;
}

int countGroups(const StoredTensor& scales, std::size_t axis, int columns)
{
    return static_cast<int>(std::clamp<std::int64_t>(axis < scales.shape.size() ? scales.shape[axis] : 1, 1, columns));
}

} // namespace nibble
