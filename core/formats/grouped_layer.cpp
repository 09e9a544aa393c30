#include "core/formats/grouped_layer.h"

#include "core/base/halves.h"
#include "core/formats/format_errors.h"
#include "core/formats/tensor_views.h"

#include <algorithm>

namespace nibble {
namespace {

class GroupedLayer final : public PackedLayer {
public:
    explicit GroupedLayer(GroupedParts parts) : m_parts(std::move(parts)) {}

    const StoredTensor& codes() const override { return m_parts.codes; }
    std::string_view format() const override { return m_parts.format; }
    int bits() const override { return m_parts.packing.bits; }
    MatrixShape shape() const override { return withoutCodes().shape; }

    Matrix matrix() const override
    {
        Matrix matrix = withoutCodes();
        requireFinite(m_parts.scales, matrix.scales);
        requireFinite(m_parts.scales, matrix.offsets);
        if (matrix.shape.reordered)
            matrix.columnOrder = m_parts.columnOrder();
        matrix.data = m_parts.packing.matrixCodes(m_parts.codeRows(), matrix.shape,
                                                  m_parts.codesInColumnOrder ? std::span<int>() : matrix.columnOrder);
        return matrix;
    }

private:
    Matrix withoutCodes() const
    {
        const Packing packing = m_parts.packing;
        Matrix matrix{.shape = m_parts.shape, .scales = m_parts.scales.floats()};
        matrix.shape.encoding = packing.encoding();
        matrix.shape.halfScales =
            m_parts.scales.type == ElementType::F16 ||
            std::ranges::all_of(matrix.scales, [](float scale) { return roundToHalf(scale) == scale; });
        std::vector<float> zeros = m_parts.zeroPoints ? m_parts.zeroPoints() : std::vector<float>();
        matrix.shape.hasOffsets = std::ranges::count(zeros, static_cast<float>(packing.middle())) != std::ssize(zeros);
        if (matrix.shape.hasOffsets) {
            matrix.offsets = std::move(zeros);
            const auto shift = static_cast<float>(packing.shift());
            for (std::size_t index = 0; index < matrix.offsets.size(); ++index)
                matrix.offsets[index] = -matrix.scales[index] * (matrix.offsets[index] + shift);
        }
        return matrix;
    }

    GroupedParts m_parts;
};

} // namespace

std::shared_ptr<const PackedLayer> groupedLayer(GroupedParts parts)
{
    return std::make_shared<GroupedLayer>(std::move(parts));
}

std::vector<float> zerosDownColumns(const StoredTensor& zeros, Packing packing, int rows)
{
    const std::size_t groups = zeros.shape[1];
    const SharedBytes byGroup = transposed(zeros).data();
    const std::size_t groupBytes = byGroup.size() / groups;
    std::vector<std::uint8_t> fields(rows);
    std::vector<float> points(rows * groups);
    for (std::size_t group = 0; group < groups; ++group) {
        packing.unpack(byGroup.span().subspan(group * groupBytes, groupBytes), fields);
        for (int row = 0; row < rows; ++row)
            points[row * groups + group] = fields[row];
    }
    return points;
}

} // namespace nibble
