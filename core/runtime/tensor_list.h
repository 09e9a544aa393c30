#pragma once
#include "core/runtime/model_config.h"
#include "core/runtime/tensor_source.h"

namespace nibble {

/// A tensor that a ModelConfig calls for.
struct ExpectedTensor {
    TensorId id;
    int rows = 0;
    int columns = 0; ///< 0 for a norm's weight
    bool hasBias = false;

    bool isNorm() const { return columns == 0; }
    bool isBlockMatrix() const { return id.layer >= 0 && !isNorm(); }
};

/// The linear layers of a block, in the order that they run.
std::vector<Role> linearRoles(const ModelConfig& config);

/// Whether or not the model has it. A head norm with a weight for each head has them one after another.
ExpectedTensor describeTensor(const ModelConfig& config, TensorId id);

std::vector<ExpectedTensor> listBlockTensors(const ModelConfig& config, int layer);

/// In the order of the forward pass. A tied head is left out.
std::vector<ExpectedTensor> listTensors(const ModelConfig& config);

std::uint64_t countParameters(const ModelConfig& config);

} // namespace nibble
