#include "core/runtime/network.h"

#include "core/base/files.h"
#include "core/compute/plain_rounding.h"

#include <cmath>

namespace nibble {

Network::Network(const ModelConfig& config, const TensorSource& tensors, const Placement& placement,
                 const LoadOptions& options, const Progress& progress)
    : m_config(config)
{
    const LoadLayout layout(config, tensors, *placement.device, options);
    m_batchTokens = layout.batchTokens;
    m_sequenceStride = layout.sequenceStride;
    if (placement.hostLayers > 0)
        loadStage(layout, *placement.host, {0, placement.hostLayers}, 0, progress);
    loadStage(layout, *placement.device, {placement.hostLayers, config.layers}, layout.headScratchBytes, progress);
    loadHead(layout, *placement.device);
    progress.report(1);
}

void Network::loadStage(const LoadLayout& layout, Backend& backend, LayerRange layers, std::uint64_t leastScratch,
                        const Progress& progress)
{
    const std::uint64_t scratchBytes = layout.matmulScratchBytes(backend, layers, leastScratch);
    backend.expect(scratchBytes + Workspace::bytes(m_config, backend, m_batchTokens));
    std::shared_ptr<void> scratch = backend.reserveScratch(scratchBytes);
    Workspace workspace(m_config, backend, m_batchTokens);
    m_stages.push_back({backend, std::move(workspace), std::move(scratch)});
    for (int layer = layers.first; layer < layers.end; ++layer) {
        progress.report(layer / (m_config.layers + 2.0));
        backend.expect(Block::bytes(m_config, layout.tensors, layer, backend) + backend.cacheBytes(layout.cache));
        m_stages.back().blocks.emplace_back(m_config, layout.tensors, layer, backend);
        m_stages.back().caches.push_back(backend.createCache(layout.cache));
    }
}

void Network::loadHead(const LoadLayout& layout, Backend& backend)
{
    backend.expect(layout.headBytes + layout.logitsBytes);
    if (m_config.finalNorm)
        m_finalNorm = LoadedTensor(describeTensor(m_config, {Role::FinalNorm}), layout.tensors, backend);
    if (m_config.tokenWidth > 0)
        m_outOfModel = LoadedTensor(describeTensor(m_config, {Role::OutOfModel}), layout.tensors, backend);
    const Matrix head = layout.tensors.matrix({Role::Head});
    m_head = layout.roundsHead ? backend.upload(roundToNearest(head, layout.head)) : backend.upload(head);
    finishReading(head.data);
    m_logits = backend.allocate(static_cast<std::size_t>(layout.batchOutputs) * m_config.vocabulary);
    // Reading waits for the uploads, so that they cannot fail, or take their time, at the first token.
    float first = 0;
    backend.read(*m_logits, {&first, 1});
}

void Network::run(std::span<const Segment> segments, std::span<float> residuals, const Progress& progress)
{
    double done = 0;
    for (Stage& stage : m_stages) {
        stage.workspace.beginStep(segments);
        stage.backend.write(*stage.workspace.residual, residuals);
        for (std::size_t index = 0; index < stage.blocks.size(); ++index) {
            progress.report(done++ / m_config.layers);
            stage.blocks[index].run(BlockHalf::Mixer, stage.workspace, *stage.caches[index]);
            stage.blocks[index].run(BlockHalf::FeedForward, stage.workspace, *stage.caches[index]);
        }
        if (&stage != &m_stages.back())
            stage.backend.read(*stage.workspace.residual, residuals);
    }
}

void Network::readLogits(std::span<const int> outputs, std::span<float> logits)
{
    Backend& backend = m_stages.back().backend;
    const Workspace& workspace = m_stages.back().workspace;
    const std::size_t width = m_config.width;
    std::size_t end = 0;
    int count = 0;
    for (std::size_t index = 0; index < outputs.size(); ++index) {
        end += workspace.segments()[index].count;
        backend.copy(*workspace.residual, (end - outputs[index]) * width, *workspace.normed, count * width,
                     outputs[index] * width);
        count += outputs[index];
    }
    Buffer* last = workspace.normed.get();
    if (m_config.finalNorm)
        backend.norm(m_finalNorm.norm(m_config, last, last, count));
    if (m_config.tokenWidth > 0) {
        backend.matmul({last, count, std::array{m_outOfModel.into(workspace.inner.get())}});
        last = workspace.inner.get();
    }
    const std::array projection{Projection{.weights = m_head.get(), .output = m_logits.get()}};
    backend.matmul({.input = last, .tokens = count, .projections = projection, .factor = m_config.logitFactor});
    backend.read(*m_logits, logits);
}

void capLogits(const ModelConfig& config, std::span<float> logits)
{
    if (config.logitCap > 0)
        for (float& logit : logits)
            logit = config.logitCap * std::tanh(logit / config.logitCap);
}

} // namespace nibble
