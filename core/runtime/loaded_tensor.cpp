#include "core/runtime/loaded_tensor.h"

#include "core/base/files.h"

namespace nibble {

LoadedTensor::LoadedTensor(const ExpectedTensor& tensor, const TensorSource& tensors, Backend& backend)
{
    if (tensor.hasBias)
        bias = uploadValues(backend, tensors.bias(tensor.id));
    if (tensor.isNorm()) {
        normWeight = uploadValues(backend, tensors.normWeight(tensor.id));
        return;
    }
    const Matrix stored = tensors.matrix(tensor.id);
    matrix = backend.upload(stored);
    finishReading(stored.data);
}

std::uint64_t LoadedTensor::bytes(const ExpectedTensor& tensor, const TensorSource& tensors, const BackendSizes& sizes)
{
    const std::uint64_t vectorBytes = sizes.bufferBytes(tensor.rows);
    return (tensor.isNorm() ? vectorBytes : sizes.weightBytes(tensors.shape(tensor.id))) +
           (tensor.hasBias ? vectorBytes : 0);
}

NormOp LoadedTensor::norm(const ModelConfig& config, const Buffer* input, Buffer* output, int tokens) const
{
    return {.input = input,
            .weight = normWeight.get(),
            .output = output,
            .rows = tokens,
            .width = config.width,
            .epsilon = config.normEpsilon,
            .centred = config.norm == NormKind::Layer,
            .bias = bias.get()};
}

} // namespace nibble
