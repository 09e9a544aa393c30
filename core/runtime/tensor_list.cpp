#include "core/runtime/tensor_list.h"

#include <algorithm>

namespace nibble {

std::vector<Role> linearRoles(const ModelConfig& config)
{
    std::vector roles{Role::Query, Role::Key, Role::Value, Role::Output, Role::Gate, Role::Up, Role::Down};
    if (!config.gated)
        std::erase(roles, Role::Gate);
    return roles;
}

ExpectedTensor describeTensor(const ModelConfig& config, TensorId id)
{
    const int width = config.width, tokenWidth = config.tokenWidth > 0 ? config.tokenWidth : width;
    const int queryWidth = config.heads * config.headSize, keyWidth = config.kvHeads * config.headSize;
    const bool sharedHeadNorm = config.headNorm == HeadNorm::SharedWeight;
    switch (id.role) {
    case Role::Embedding:
    case Role::Head:
        return {id, config.vocabulary, tokenWidth};
    case Role::Positions:
        return {id, config.positionRows, width};
    case Role::IntoModel:
        return {id, width, tokenWidth};
    case Role::OutOfModel:
        return {id, tokenWidth, width};
    case Role::Query:
        return {id, queryWidth, width, config.qkvBias};
    case Role::Key:
    case Role::Value:
        return {id, keyWidth, width, config.qkvBias};
    case Role::Output:
        return {id, width, queryWidth, config.outputBias};
    case Role::Gate:
    case Role::Up:
        return {id, config.feedForwardWidth, width, config.feedForwardBias};
    case Role::Down:
        return {id, width, config.feedForwardWidth, config.feedForwardBias};
    case Role::QueryNorm:
        return {id, sharedHeadNorm ? config.headSize : queryWidth};
    case Role::KeyNorm:
        return {id, sharedHeadNorm ? config.headSize : keyWidth};
    default:
        return {id, width, 0, config.norm == NormKind::Layer};
    }
}

std::vector<ExpectedTensor> listBlockTensors(const ModelConfig& config, int layer)
{
    const bool normsBefore = config.normPlace != NormPlace::After; // on the sum, they go by the same roles
    const bool normsAfter = config.normPlace == NormPlace::After || config.normPlace == NormPlace::Around;
    const bool normsHeads = config.headNorm != HeadNorm::None;
    const std::pair<Role, bool> roles[] = {
        {Role::MixerNorm, normsBefore},
        {Role::Query, true},
        {Role::Key, true},
        {Role::Value, true},
        {Role::QueryNorm, normsHeads},
        {Role::KeyNorm, normsHeads},
        {Role::Output, true},
        {Role::MixerOutputNorm, normsAfter},
        {Role::FeedForwardNorm, normsBefore && config.wiring != Wiring::ParallelOneNorm},
        {Role::Gate, config.gated},
        {Role::Up, true},
        {Role::Down, true},
        {Role::FeedForwardOutputNorm, normsAfter},
    };
    std::vector<ExpectedTensor> tensors;
    for (const auto& [role, present] : roles)
        if (present)
            tensors.push_back(describeTensor(config, {role, layer}));
    return tensors;
}

std::vector<ExpectedTensor> listTensors(const ModelConfig& config)
{
    std::vector<ExpectedTensor> tensors;
    const auto add = [&](Role role, bool present) {
        if (present)
            tensors.push_back(describeTensor(config, {role}));
    };
    add(Role::Embedding, true);
    add(Role::IntoModel, config.tokenWidth > 0);
    add(Role::Positions, config.positionRows > 0);
    for (int layer = 0; layer < config.layers; ++layer)
        std::ranges::copy(listBlockTensors(config, layer), std::back_inserter(tensors));
    add(Role::FinalNorm, config.finalNorm);
    add(Role::OutOfModel, config.tokenWidth > 0);
    add(Role::Head, !config.tiedHead);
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
