#include "gpu/probe/synthetic_model.h"

#include "core/compute/plain_rounding.h"
#include "core/runtime/tensor_list.h"

#include <algorithm>
#include <random>

namespace nibble {

ModelConfig eightBillionShape(int layers)
{
    return {.layers = layers,
            .width = 4096,
            .feedForwardWidth = 14336,
            .heads = 32,
            .kvHeads = 8,
            .headSize = 128,
            .vocabulary = 128256,
            .maxContext = 8192,
            .tiedHead = true};
}

SyntheticTensors::SyntheticTensors(ModelConfig config) : m_config(std::move(config))
{
    const std::size_t bytes =
        std::max(m_config.vocabulary, m_config.feedForwardWidth) * std::size_t{1} * m_config.width;
    std::vector<std::uint64_t> words(bytes / sizeof(std::uint64_t) + 1);
    std::ranges::generate(words, std::mt19937_64());
    m_codes = SharedBytes(std::move(words));
}

MatrixShape SyntheticTensors::shape(TensorId id) const
{
    const ExpectedTensor tensor = describeTensor(m_config, id);
    return id.layer < 0 ? symmetricShape({tensor.rows, tensor.columns}, 8, 64)
                        : symmetricShape({tensor.rows, tensor.columns}, 4, 128);
}

Matrix SyntheticTensors::matrix(TensorId id) const
{
    const MatrixShape stored = shape(id);
    const std::size_t rows = stored.rows;
    Matrix result{stored, m_codes.slice(0, rows * stored.rowBytes()), std::vector<float>(rows * stored.groups())};
    // Signs take turns, or the codes' mean of minus a half would add up from layer to layer.
    for (std::size_t at = 0; at < result.scales.size(); ++at)
        result.scales[at] = (at % 2 == 0 ? 0x1p-6F : -0x1p-6F) / static_cast<float>(stored.middleCode());
    return result;
}

std::vector<float> SyntheticTensors::normWeight(TensorId id) const
{
    std::vector<float> ones(describeTensor(m_config, id).rows, 1);
    return ones;
}

} // namespace nibble
