#include "core/runtime/block.h"

#include "core/base/files.h"
#include "core/runtime/workspace.h"

#include <algorithm>
#include <cmath>

namespace nibble {
namespace {

std::size_t slotOf(Role role)
{
    return std::ranges::find(linearRoles, role) - linearRoles.begin();
}

bool hasBias(const ModelConfig& config, Role role)
{
    if (role == Role::Query || role == Role::Key || role == Role::Value)
        return config.qkvBias;
    return role == Role::Output ? config.outputBias : config.feedForwardBias;
}

} // namespace

std::span<const Role> innerRoles(BlockHalf half)
{
    static constexpr std::array mixer{Role::Query, Role::Key, Role::Value};
    static constexpr std::array feedForward{Role::Gate, Role::Up};
    return half == BlockHalf::Mixer ? std::span<const Role>(mixer) : feedForward;
}

Role closingRole(BlockHalf half)
{
    return half == BlockHalf::Mixer ? Role::Output : Role::Down;
}

std::unique_ptr<Weights> loadWeights(Backend& backend, const Matrix& matrix)
{
    auto weights = backend.upload(matrix);
    finishReading(matrix.data);
    return weights;
}

Block::Block(const ModelConfig& config, const TensorSource& tensors, int layer, Backend& backend)
    : m_config(config), m_backend(&backend),
      m_norms{uploadValues(backend, tensors.normWeight({Role::MixerNorm, layer})),
              uploadValues(backend, tensors.normWeight({Role::FeedForwardNorm, layer}))}
{
    for (const Role role : linearRoles)
        m_linears[slotOf(role)] = {loadWeights(backend, tensors.matrix({role, layer})),
                                   uploadValues(backend, tensors.bias({role, layer}))};
}

std::uint64_t Block::bytes(const ModelConfig& config, const TensorSource& tensors, int layer, const Backend& backend)
{
    std::uint64_t total = 2 * sizeof(float) * config.width;
    for (const Role role : linearRoles) {
        const MatrixShape shape = tensors.shape({role, layer});
        total += backend.weightBytes(shape) + (hasBias(config, role) ? sizeof(float) * shape.rows : 0);
    }
    return total;
}

void Block::replace(Role role, const Matrix& matrix)
{
    m_linears[slotOf(role)].weights = m_backend->upload(matrix);
}

Projection Block::projection(Role role, Buffer* output) const
{
    const Linear& linear = m_linears[slotOf(role)];
    return {linear.weights.get(), linear.bias.get(), output};
}

void Block::mix(Workspace& workspace, Cache& cache) const
{
    const std::array projections{projection(Role::Query, workspace.queries.get()),
                                 projection(Role::Key, workspace.keys.get()),
                                 projection(Role::Value, workspace.values.get())};
    m_backend->matmul({workspace.normed.get(), workspace.tokens(), projections});
    const AttentionOp attention{.queries = workspace.queries.get(),
                                .keys = workspace.keys.get(),
                                .values = workspace.values.get(),
                                .rotations = workspace.rotations.get(),
                                .cache = &cache,
                                .output = workspace.inner.get(),
                                .segments = workspace.segments(),
                                .heads = m_config.heads,
                                .scale = 1 / std::sqrt(static_cast<float>(m_config.headSize))};
    m_backend->rotateAndStore(attention);
    m_backend->attend(attention);
}

void Block::run(BlockHalf half, Workspace& workspace, Cache& cache, const BlockObserver& observer) const
{
    m_backend->norm({.input = workspace.residual.get(),
                     .weight = m_norms[static_cast<int>(half)].get(),
                     .output = workspace.normed.get(),
                     .tokens = workspace.tokens(),
                     .width = m_config.width,
                     .epsilon = m_config.normEpsilon});
    if (observer && !observer(innerRoles(half).front(), *workspace.normed))
        return;
    if (half == BlockHalf::Mixer) {
        mix(workspace, cache);
    } else {
        const std::array gateAndUp{projection(Role::Gate, workspace.inner.get()), projection(Role::Up, nullptr)};
        m_backend->matmul({workspace.normed.get(), workspace.tokens(), gateAndUp, Epilogue::SiluGate});
    }
    if (observer && !observer(closingRole(half), *workspace.inner))
        return;
    const std::array closing{projection(closingRole(half), workspace.residual.get())};
    m_backend->matmul({workspace.inner.get(), workspace.tokens(), closing, Epilogue::Add});
}

} // namespace nibble
