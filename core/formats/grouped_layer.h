#pragma once
#include "core/formats/packed_layer.h"
#include "core/formats/packing.h"

namespace nibble {

/// A layer of `scale * (code - zero point)` in one common order, into which each layout translates its own tensors.
/// The functions run only when the layer is read.
struct GroupedParts {
    std::string_view format;
    StoredTensor codes; ///< to name in a message
    Packing packing;
    MatrixShape shape;                              ///< rows, columns and groupSize, and whether it is reordered
    StoredTensor scales;                            ///< floats, [row][group]
    std::function<SharedBytes()> codeRows;          ///< the packed codes of one row after another
    std::function<std::vector<float>()> zeroPoints; ///< [row][group]; unset if all lie in the middle
    std::function<std::vector<int>()> columnOrder;  ///< as a Matrix's, if reordered
    bool codesInColumnOrder = false;                ///< else they lie in the order of the inputs
};

std::shared_ptr<const PackedLayer> groupedLayer(GroupedParts parts);

/// [row][group] from a tensor of [words, groups], which has the zero points of a group packed down each column.
std::vector<float> zerosDownColumns(const StoredTensor& zeros, Packing packing, int rows);

} // namespace nibble
