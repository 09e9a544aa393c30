#include "core/quant/rounded_tensors.h"

#include "core/base/files.h"
#include "core/compute/plain_rounding.h"

namespace nibble {

RoundedTensors::RoundedTensors(const TensorSource& dense, int bits, int groupSize, std::set<TensorId> kept)
    : m_dense(dense), m_bits(bits), m_groupSize(groupSize), m_kept(std::move(kept))
{
}

MatrixShape RoundedTensors::shape(TensorId id) const
{
    return rounds(id) ? symmetricShape(m_dense.shape(id), m_bits, m_groupSize) : m_dense.shape(id);
}

Matrix RoundedTensors::matrix(TensorId id) const
{
    Matrix dense = m_dense.matrix(id);
    if (!rounds(id))
        return dense;
    Matrix rounded = roundToNearest(dense, shape(id));
    finishReading(dense.data);
    return rounded;
}

} // namespace nibble
