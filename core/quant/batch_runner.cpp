#include "core/quant/batch_runner.h"

#include "core/base/rounding.h"

namespace nibble {
namespace {

int longestOf(const Sequences& sequences)
{
    std::size_t longest = 0;
    for (const std::vector<Token>& sequence : sequences)
        longest = std::max(longest, sequence.size());
    return static_cast<int>(longest);
}

} // namespace

int BatchRunner::batchTokens(int context)
{
    constexpr int fewest = 512; // each batch costs a pass over the Gram matrix
    return std::max(fewest, roundUp(context, cacheAlignment));
}

BatchRunner::BatchRunner(const ModelConfig& config, Sequences sequences, Backend& backend)
    : m_config(config), m_sequences(std::move(sequences)), m_backend(backend),
      m_mostTokens(batchTokens(longestOf(m_sequences))), m_workspace(config, backend, m_mostTokens),
      m_cache(backend.createCache({config.kvHeads, config.headSize, m_mostTokens}))
{
    int base = m_mostTokens;
    for (std::size_t index = 0; index < m_sequences.size(); ++index) {
        const auto count = static_cast<int>(m_sequences[index].size());
        if (base + count > m_mostTokens) {
            m_batches.push_back({.firstSequence = index});
            base = 0;
        }
        m_batches.back().segments.push_back(
            {.base = base, .count = count, .stretched = isStretched(config.rope, count)});
        base += roundUp(count, cacheAlignment);
    }
}

std::span<const std::vector<Token>> BatchRunner::sequences(int batch) const
{
    return std::span(m_sequences).subspan(m_batches[batch].firstSequence, m_batches[batch].segments.size());
}

const Buffer& BatchRunner::run(BlockHalf half, const Block& block, int batch, const BatchState& state,
                               const BlockObserver& observer)
{
    if (!std::ranges::equal(m_workspace.segments(), segments(batch), {}, &Segment::count, &Segment::count))
        m_workspace.beginStep(segments(batch));
    m_backend.write(*m_workspace.residual, state.residual.values());
    if (state.blockInput.rows() > 0)
        m_backend.write(*m_workspace.blockInput, state.blockInput.values());
    block.run(half, m_workspace, *m_cache, observer);
    return *m_workspace.residual;
}

} // namespace nibble
