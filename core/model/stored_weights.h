#pragma once
#include "core/formats/gptq_layer.h"
#include "core/model/family.h"

#include <mutex>

namespace nibble {

/// The stored form of one of a model's tensors: dense, or GPTQ.
struct StoredLayer {
    std::optional<StoredTensor> dense;
    std::optional<GptqLayer> gptq;
    std::optional<StoredTensor> bias;

    const StoredTensor& weight() const { return gptq ? gptq->tensors().codes : *dense; }
    int bits() const { return gptq ? gptq->bits() : static_cast<int>(8 * elementBytes(dense->type)); }
};

/// A checkpoint's tensors, checked and found by what they do.
class StoredWeights : public TensorSource {
public:
    /// By Family::layerName(). A tied head has no entry.
    using Layers = std::map<std::string, StoredLayer>;

    StoredWeights(const Family& family, Layers layers, ZeroCoding zeros)
        : m_family(family), m_layers(std::move(layers)), m_zeros(zeros)
    {
    }

    const Family& family() const { return m_family; }
    const StoredLayer& layer(TensorId id) const;

    MatrixShape shape(TensorId id) const override;
    Matrix matrix(TensorId id) const override;
    std::vector<float> normWeight(TensorId id) const override;
    std::vector<float> bias(TensorId id) const override;

private:
    const Family& m_family;
    Layers m_layers;
    ZeroCoding m_zeros;
    mutable std::mutex m_shapesMutex;
    mutable std::map<const StoredLayer*, MatrixShape> m_quantizedShapes;
};

} // namespace nibble
