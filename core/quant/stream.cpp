#include "core/quant/stream.h"

#include "core/runtime/embedder.h"

#include <stdexcept>

namespace nibble {

Stream::Stream(BatchRunner& runner, const TensorSource& tensors, const std::filesystem::path& spillFolder)
    : m_runner(runner), m_states(spillFolder.empty() ? runner.batches() : 1)
{
    if (!spillFolder.empty())
        m_file.emplace(spillFolder);
    Embedder embedder(runner.config(), tensors);
    for (int batch = 0; batch < runner.batches(); ++batch) {
        Table residual(countTokens(runner.segments(batch)), runner.config().width);
        int row = 0;
        for (const std::vector<Token>& sequence : runner.sequences(batch)) {
            if (std::ranges::max(sequence) >= runner.config().vocabulary)
                throw std::logic_error("a token lies outside the embedding");
            embedder.embed(sequence, 0, {residual[row], sequence.size() * residual.columns()});
            row += static_cast<int>(sequence.size());
        }
        embedder.release();
        keep(batch, {std::move(residual)});
    }
}

std::uint64_t Stream::bytes(const ModelConfig& config, std::uint64_t tokens)
{
    return (config.wiring == Wiring::Serial ? 1 : 2) * sizeof(float) * tokens * config.width;
}

std::uint64_t Stream::offsetOf(int batch) const
{
    std::uint64_t tokens = 0;
    for (int earlier = 0; earlier < batch; ++earlier)
        tokens += countTokens(m_runner.segments(earlier));
    return bytes(m_runner.config(), tokens);
}

BatchState& Stream::fetch(int batch)
{
    if (!m_file)
        return m_states[batch];
    const int tokens = countTokens(m_runner.segments(batch)), width = m_runner.config().width;
    BatchState& state = m_states.front() = {Table(tokens, width), Table(m_hasBlockInput ? tokens : 0, width)};
    const auto residual = std::as_writable_bytes(state.residual.values());
    m_file->read(offsetOf(batch), residual);
    m_file->read(offsetOf(batch) + residual.size(), std::as_writable_bytes(state.blockInput.values()));
    return state;
}

void Stream::keep(int batch, BatchState state)
{
    if (!m_file) {
        m_states[batch] = std::move(state);
        return;
    }
    const auto residual = std::as_bytes(state.residual.values());
    m_file->write(offsetOf(batch), residual);
    m_file->write(offsetOf(batch) + residual.size(), std::as_bytes(state.blockInput.values()));
}

void Stream::advance(BlockHalf half, const Block& block, const Progress& progress)
{
    const bool keepsInput = m_runner.config().wiring != Wiring::Serial && half == BlockHalf::Mixer;
    for (int batch = 0; batch < m_runner.batches(); ++batch) {
        progress.report(static_cast<double>(batch) / m_runner.batches());
        BatchState state = std::move(fetch(batch));
        const Buffer& result = m_runner.run(half, block, batch, state);
        state.blockInput = keepsInput ? state.residual : Table();
        m_runner.backend().read(result, state.residual.values());
        keep(batch, std::move(state));
    }
    m_hasBlockInput = keepsInput;
}

} // namespace nibble
