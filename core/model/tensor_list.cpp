#include "core/model/tensor_list.h"

#include <algorithm>

namespace nibble {

std::vector<ExpectedTensor> listTensors(const ModelConfig& config)
{
    const int width = config.width;
    const int queryWidth = config.heads * config.headSize;
    const int keyWidth = config.kvHeads * config.headSize;
    std::vector<ExpectedTensor> tensors{{{Role::Embedding}, config.vocabulary, width}};
    for (int layer = 0; layer < config.layers; ++layer) {
        tensors.insert(tensors.end(), {
                                          {{Role::MixerNorm, layer}, width},
                                          {{Role::Query, layer}, queryWidth, width, config.qkvBias},
                                          {{Role::Key, layer}, keyWidth, width, config.qkvBias},
                                          {{Role::Value, layer}, keyWidth, width, config.qkvBias},
                                          {{Role::Output, layer}, width, queryWidth, config.outputBias},
                                          {{Role::FeedForwardNorm, layer}, width},
                                          {{Role::Gate, layer}, config.feedForwardWidth, width, config.feedForwardBias},
                                          {{Role::Up, layer}, config.feedForwardWidth, width, config.feedForwardBias},
                                          {{Role::Down, layer}, width, config.feedForwardWidth, config.feedForwardBias},
                                      });
    }
    tensors.push_back({{Role::FinalNorm}, width});
    if (!config.tiedHead)
        tensors.push_back({{Role::Head}, config.vocabulary, width});
    return tensors;
}

std::uint64_t countParameters(const ModelConfig& config)
{
    std::uint64_t count = 0;
    for (const ExpectedTensor& tensor : listTensors(config))
        count += static_cast<std::uint64_t>(tensor.rows) * (std::max(tensor.columns, 1) + (tensor.hasBias ? 1 : 0));
    return count;
}

} // namespace nibble
