#pragma once
#include "core/formats/stored_tensor.h"

#include <optional>

// How the inputs of a quantized layer fall into groups.

namespace nibble {

/// Sets the shape's `groupSize` and `reordered` for a layer with so many `groups`: by `index`, the group of each
/// input, if there is one; else by `statedSize` if that fits, or by the usual sizes. Throws unless all groups but the
/// last are equally large.
void settleGroups(MatrixShape& shape, const StoredTensor& scales, int groups, const std::optional<StoredTensor>& index,
                  int statedSize);

/// The inputs, sorted by group and otherwise in their own order. `shape` was settled with this index.
std::vector<int> orderByGroup(const StoredTensor& index, const MatrixShape& shape);

/// The size of `scales` along `axis`, brought within what a layer of `columns` inputs can have.
int countGroups(const StoredTensor& scales, std::size_t axis, int columns);

} // namespace nibble
