#pragma once
#include "core/runtime/model_shapes.h"

namespace nibble {

/// Llama 3 8B's shape, with so many of its 32 layers.
ModelConfig eightBillionShape(int layers);

/// Random 4-bit layers and an 8-bit head, as a quantized model has them once loaded. They all share one run of bytes.
class SyntheticTensors final : public TensorSource {
public:
    explicit SyntheticTensors(ModelConfig config);

    MatrixShape shape(TensorId id) const override;
    Matrix matrix(TensorId id) const override;
    std::vector<float> normWeight(TensorId id) const override;
    std::vector<float> bias(TensorId) const override { return {}; }

private:
    ModelConfig m_config;
    SharedBytes m_codes;
};

} // namespace nibble
