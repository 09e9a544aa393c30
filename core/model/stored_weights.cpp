#include "core/model/stored_weights.h"

namespace nibble {

const StoredLayer& StoredWeights::layer(TensorId id) const
{
    const std::string name = m_family.layerName(id);
    return id.role == Role::Head && !m_layers.contains(name) ? layer({Role::Embedding}) : m_layers.at(name);
}

MatrixShape StoredWeights::shape(TensorId id) const
{
    const StoredLayer& stored = layer(id);
    if (!stored.packed)
        return stored.dense->matrix().shape;
    const std::lock_guard lock(m_shapesMutex);
    if (!m_quantizedShapes.contains(&stored))
        m_quantizedShapes.emplace(&stored, stored.packed->shape());
    return m_quantizedShapes.at(&stored);
}

Matrix StoredWeights::matrix(TensorId id) const
{
    const StoredLayer& stored = layer(id);
    return stored.packed ? stored.packed->matrix() : stored.dense->matrix();
}

std::vector<float> StoredWeights::normWeight(TensorId id) const
{
    return layer(id).weight().floats();
}

std::vector<float> StoredWeights::bias(TensorId id) const
{
    const StoredLayer& stored = layer(id);
    return stored.bias ? stored.bias->floats() : std::vector<float>();
}

} // namespace nibble
