#include "core/runtime/block.h"

#include "core/runtime/workspace.h"

#include <cmath>

namespace nibble {

std::span<const Role> innerRoles(const ModelConfig& config, BlockHalf half)
{
    static constexpr std::array mixer{Role::Query, Role::Key, Role::Value};
    static constexpr std::array feedForward{Role::Gate, Role::Up};
    return half == BlockHalf::Mixer ? std::span<const Role>(mixer) : std::span(feedForward).last(config.gated ? 2 : 1);
}

Role closingRole(BlockHalf half)
{
    return half == BlockHalf::Mixer ? Role::Output : Role::Down;
}

Block::Block(const ModelConfig& config, const TensorSource& tensors, int layer, Backend& backend)
    : m_config(config), m_layer(config.layerConfig(layer)), m_backend(&backend)
{
    for (const ExpectedTensor& expected : listBlockTensors(config, layer))
        m_tensors[static_cast<std::size_t>(expected.id.role)] = LoadedTensor(expected, tensors, backend);
}

std::uint64_t Block::bytes(const ModelConfig& config, const TensorSource& tensors, int layer, const BackendSizes& sizes)
{
    std::uint64_t total = 0;
    for (const ExpectedTensor& expected : listBlockTensors(config, layer))
        total += LoadedTensor::bytes(expected, tensors, sizes);
    return total;
}

void Block::replace(Role role, const Matrix& matrix)
{
    m_tensors[static_cast<std::size_t>(role)].matrix = m_backend->upload(matrix);
}

const Buffer* Block::inputOf(BlockHalf half, Workspace& workspace) const
{
    const bool second = half == BlockHalf::FeedForward;
    const Buffer* input = workspace.residual.get();
    if (m_config.wiring != Wiring::Serial && second)
        input = workspace.blockInput.get();
    else if (m_config.wiring != Wiring::Serial)
        m_backend->copy(*input, 0, *workspace.blockInput, 0,
                        static_cast<std::size_t>(workspace.tokens()) * m_config.width);
    if (m_config.normPlace == NormPlace::After || m_config.normPlace == NormPlace::OnSum)
        return input;
    const Role role = second && m_config.wiring != Wiring::ParallelOneNorm ? Role::FeedForwardNorm : Role::MixerNorm;
    m_backend->norm(tensor(role).norm(m_config, input, workspace.normed.get(), workspace.tokens()));
    return workspace.normed.get();
}

void Block::normHeads(Role role, Buffer* values, int heads, int tokens) const
{
    const bool asOne = m_config.headNorm == HeadNorm::AllHeadsAsOne;
    NormOp op = tensor(role).norm(m_config, values, values, asOne ? tokens : tokens * heads);
    op.width = asOne ? heads * m_config.headSize : m_config.headSize;
    op.weightRows = m_config.headNorm == HeadNorm::OwnWeights ? heads : 1;
    m_backend->norm(op);
}

void Block::mix(const Buffer* input, Workspace& workspace, Cache& cache) const
{
    const std::array projections{tensor(Role::Query).into(workspace.queries.get()),
                                 tensor(Role::Key).into(workspace.keys.get()),
                                 tensor(Role::Value).into(workspace.values.get())};
    m_backend->matmul({input, workspace.tokens(), projections});
    if (m_config.headNorm != HeadNorm::None) {
        normHeads(Role::QueryNorm, workspace.queries.get(), m_config.heads, workspace.tokens());
        normHeads(Role::KeyNorm, workspace.keys.get(), m_config.kvHeads, workspace.tokens());
    }
    const Rotary& rotary = workspace.rotary(m_layer.windowed);
    const float usualScale = 1 / std::sqrt(static_cast<float>(m_config.headSize));
    const AttentionOp attention{.queries = workspace.queries.get(),
                                .keys = workspace.keys.get(),
                                .values = workspace.values.get(),
                                .rotations = rotary.rotations(),
                                .cache = &cache,
                                .output = workspace.inner.get(),
                                .segments = workspace.segments(),
                                .heads = m_config.heads,
                                .scale = m_config.scoreFactor != 0 ? m_config.scoreFactor : usualScale,
                                .rotated = m_layer.rotates ? rotary.rotated() : 0,
                                .window = m_layer.windowed ? m_config.window : 0,
                                .cap = m_config.scoreCap};
    m_backend->rotateAndStore(attention);
    m_backend->attend(attention);
}

void Block::feedForward(const Buffer* input, Workspace& workspace) const
{
    const std::array gateAndUp{tensor(Role::Gate).into(workspace.inner.get()),
                               tensor(Role::Up).into(workspace.inner.get())};
    m_backend->matmul({input, workspace.tokens(), std::span(gateAndUp).last(m_config.gated ? 2 : 1),
                       m_config.gated ? Epilogue::Gate : Epilogue::Activate, m_config.activation});
}

void Block::close(BlockHalf half, Workspace& workspace) const
{
    const bool second = half == BlockHalf::FeedForward;
    const LoadedTensor& outputNorm = tensor(second ? Role::FeedForwardOutputNorm : Role::MixerOutputNorm);
    Buffer* residual = workspace.residual.get();
    const std::array closing{tensor(closingRole(half)).into(outputNorm.normWeight ? workspace.normed.get() : residual)};
    m_backend->matmul({.input = workspace.inner.get(),
                       .tokens = workspace.tokens(),
                       .projections = closing,
                       .epilogue = outputNorm.normWeight ? Epilogue::Store : Epilogue::Add,
                       .factor = m_config.branchFactor});
    if (outputNorm.normWeight) {
        NormOp op = outputNorm.norm(m_config, workspace.normed.get(), residual, workspace.tokens());
        op.add = true;
        m_backend->norm(op);
    } else if (m_config.normPlace == NormPlace::OnSum) {
        m_backend->norm(tensor(second ? Role::FeedForwardNorm : Role::MixerNorm)
                            .norm(m_config, residual, residual, workspace.tokens()));
    }
}

void Block::run(BlockHalf half, Workspace& workspace, Cache& cache, const BlockObserver& observer) const
{
    const Buffer* input = inputOf(half, workspace);
    if (observer && !observer(innerRoles(m_config, half).front(), *input))
        return;
    if (half == BlockHalf::Mixer)
        mix(input, workspace, cache);
    else
        feedForward(input, workspace);
    if (!observer || observer(closingRole(half), *workspace.inner))
        close(half, workspace);
}

} // namespace nibble
