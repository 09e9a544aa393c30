#pragma once
#include "core/formats/packed_layer.h"
#include "core/model/family.h"

#include <mutex>
#include <optional>

namespace nibble {

/// The stored form of one of a model's tensors: dense, or quantized.
struct StoredLayer {
    std::optional<StoredTensor> dense;
    std::shared_ptr<const PackedLayer> packed;
    std::optional<StoredTensor> bias;

    const StoredTensor& weight() const { return packed ? packed->codes() : *dense; }
    int bits() const { return packed ? packed->bits() : static_cast<int>(8 * elementBytes(dense->type)); }
};

/// A checkpoint's tensors, checked and found by what they do.
class StoredWeights : public TensorSource {
public:
    /// By Family::layerName(). A tied head has no entry.
    using Layers = std::map<std::string, StoredLayer>;

    StoredWeights(const Family& family, Layers layers) : m_family(family), m_layers(std::move(layers)) {}

    const Family& family() const { return m_family; }
    const StoredLayer& layer(TensorId id) const;

    MatrixShape shape(TensorId id) const override;
    Matrix matrix(TensorId id) const override;
    std::vector<float> normWeight(TensorId id) const override;
    std::vector<float> bias(TensorId id) const override;

private:
    const Family& m_family;
    Layers m_layers;
    mutable std::mutex m_shapesMutex;
    mutable std::map<const StoredLayer*, MatrixShape> m_quantizedShapes;
};

} // namespace nibble
