#pragma once
#include "core/compute/backend.h"
#include "core/runtime/tensor_list.h"

namespace nibble {

/// A linear layer or a norm on a back end.
struct LoadedTensor {
    LoadedTensor() = default;
    /// Lets go of the file pages that it came from.
    LoadedTensor(const ExpectedTensor& tensor, const TensorSource& tensors, Backend& backend);

    static std::uint64_t bytes(const ExpectedTensor& tensor, const TensorSource& tensors, const BackendSizes& sizes);

    Projection into(Buffer* output) const { return {matrix.get(), bias.get(), output}; }
    /// Of each token's whole residual.
    NormOp norm(const ModelConfig& config, const Buffer* input, Buffer* output, int tokens) const;

    std::unique_ptr<Weights> matrix;
    std::unique_ptr<Buffer> normWeight;
    std::unique_ptr<Buffer> bias;
};

} // namespace nibble
