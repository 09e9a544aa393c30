#pragma once
#include "core/formats/gptq_zeros.h"
#include "core/formats/stored_tensor.h"

#include <optional>

namespace nibble {

/// The tensors that stand in for one NAME.weight.
struct GptqTensors {
    StoredTensor codes;                 ///< NAME.qweight
    StoredTensor zeros;                 ///< NAME.qzeros
    StoredTensor scales;                ///< NAME.scales
    std::optional<StoredTensor> groups; ///< NAME.g_idx
};

/// One linear layer in the GPTQ layout. Bits and groups follow from its tensors.
class GptqLayer {
public:
    /// Checks the types, the shapes and the group index. `statedGroupSize`, 0 if unknown, counts only where there is
    /// no group index and the shapes allow it. An index of nothing but zeros counts as none.
    GptqLayer(GptqTensors tensors, int rows, int columns, int statedGroupSize = 0);

    const GptqTensors& tensors() const { return m_tensors; }
    int bits() const { return m_packing.bits; }
    int groupSize() const { return m_shape.groupSize; }
    /// Whether a setting of `groupSize`, where -1 means a whole row, gives this layer's groups.
    bool hasGroupSize(int groupSize) const;

    /// Whether the first group's zero points, read this way, all lie in the middle of the range.
    bool startsSymmetric(ZeroCoding coding) const { return isSymmetric(coding, 1); }

    /// Reads the zero points, and scales that are not f16.
    MatrixShape shape(ZeroCoding coding) const;
    /// Codes of 2 and 3 bits are widened to 4.
    Matrix matrix(ZeroCoding coding) const;

private:
    /// `stored` is the data of the zero points.
    std::vector<std::uint8_t> zerosOf(const SharedBytes& stored, int group, ZeroCoding coding) const;
    bool isSymmetric(ZeroCoding coding, int groups) const;
    SharedBytes readCodes(std::span<const int> columnOrder) const;

    GptqTensors m_tensors;
    MatrixShape m_shape;
    Packing m_packing;
};

} // namespace nibble
