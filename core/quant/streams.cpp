#include "core/quant/streams.h"

#include "core/base/rounding.h"
#include "core/runtime/embedder.h"

#include <cmath>

namespace nibble {
namespace {

int longestOf(std::span<const std::vector<Token>> sequences)
{
    std::size_t longest = 0;
    for (const std::vector<Token>& sequence : sequences)
        longest = std::max(longest, sequence.size());
    return static_cast<int>(longest);
}

/// An observer that copies out the input of `wanted`, and ends the run there unless told to go on.
BlockObserver copyInput(Backend& backend, Role wanted, Table& into, bool goOn)
{
    return [&backend, wanted, &into, goOn](Role role, const Buffer& input) {
        if (role == wanted)
            backend.read(input, into.values());
        return role != wanted || goOn;
    };
}

/// Turns the quantized stream's residual into what the closing layer would have had to add to make up the difference.
void findShortfall(const Table& wanted, float branchFactor, Table& residual)
{
    for (std::size_t at = 0; at < residual.values().size(); ++at)
        residual.values()[at] = (wanted.values()[at] - residual.values()[at]) / branchFactor;
}

/// The next norm divides each token by the size of its residual, and its errors with it. Without this, the few tokens
/// with huge residuals would decide every weight.
void weighByResidual(const Table& residual, Table& inputs, Table& differences)
{
    for (int token = 0; token < residual.rows(); ++token) {
        double squares = 0;
        for (const float value : std::span(residual[token], residual.columns()))
            squares += static_cast<double>(value) * value;
        const auto weight = static_cast<float>(squares > 0 ? std::sqrt(residual.columns() / squares) : 0);
        for (Table* table : {&inputs, &differences})
            for (float& value : std::span((*table)[token], table->columns()))
                value *= weight;
    }
}

} // namespace

/// Sums Statistics on the back end.
class Streams::Collector {
public:
    Collector(const Streams& streams, int inputWidth)
        : m_backend(streams.m_backend), m_inputWidth(inputWidth), m_width(streams.m_config.width),
          m_inputs(allocate(streams.m_longest, inputWidth)), m_differences(allocate(streams.m_longest, m_width)),
          m_sums(allocate(inputWidth, inputWidth)), m_drift(allocate(inputWidth, m_width))
    {
    }

    void add(const Table& inputs, const Table& differences)
    {
        m_backend.write(*m_inputs, inputs.values());
        m_backend.write(*m_differences, differences.values());
        m_backend.gram({m_inputs.get(), m_inputWidth, m_inputs.get(), m_inputWidth, inputs.rows(), m_sums.get()});
        m_backend.gram({m_inputs.get(), m_inputWidth, m_differences.get(), m_width, inputs.rows(), m_drift.get()});
    }

    Statistics result(Drift::Of kind)
    {
        Statistics statistics{Table(m_inputWidth, m_inputWidth), {kind, Table(m_inputWidth, m_width)}};
        m_backend.read(*m_sums, statistics.sums.values());
        m_backend.read(*m_drift, statistics.drift.sums.values());
        return statistics;
    }

private:
    std::unique_ptr<Buffer> allocate(std::size_t rows, std::size_t columns)
    {
        return m_backend.allocate(rows * columns);
    }

    Backend& m_backend;
    int m_inputWidth;
    int m_width;
    std::unique_ptr<Buffer> m_inputs;
    std::unique_ptr<Buffer> m_differences;
    std::unique_ptr<Buffer> m_sums;
    std::unique_ptr<Buffer> m_drift;
};

Streams::Streams(const ModelConfig& config, const TensorSource& tensors, std::span<const std::vector<Token>> sequences,
                 Backend& backend)
    : m_config(config), m_backend(backend), m_longest(longestOf(sequences)), m_workspace(config, backend, m_longest),
      m_cache(backend.createCache({config.kvHeads, config.headSize, roundUp(m_longest, cacheAlignment)}))
{
    Embedder embedder(config, tensors);
    for (const std::vector<Token>& sequence : sequences) {
        m_float.push_back({Table(static_cast<int>(sequence.size()), config.width)});
        embedder.embed(sequence, 0, m_float.back().residual.values());
    }
    embedder.release();
    m_quantized = m_float;
}

void Streams::run(BlockHalf half, const Block& block, const State& state, const BlockObserver& observer)
{
    if (const int tokens = state.residual.rows(); m_workspace.tokens() != tokens)
        m_workspace.beginStep(std::array{Segment{.count = tokens, .stretched = isStretched(m_config.rope, tokens)}});
    m_backend.write(*m_workspace.residual, state.residual.values());
    if (state.blockInput.rows() > 0)
        m_backend.write(*m_workspace.blockInput, state.blockInput.values());
    block.run(half, m_workspace, *m_cache, observer);
}

Statistics Streams::observeInner(BlockHalf half, const Block& original, const Progress& progress)
{
    Collector collector(*this, m_config.width);
    for (std::size_t index = 0; index < m_float.size(); ++index) {
        progress.report(static_cast<double>(index) / static_cast<double>(m_float.size()));
        Table inputs(m_float[index].residual.rows(), m_config.width), differences = inputs;
        run(half, original, m_quantized[index],
            copyInput(m_backend, innerRoles(m_config, half).front(), inputs, false));
        run(half, original, m_float[index],
            copyInput(m_backend, innerRoles(m_config, half).front(), differences, false));
        for (std::size_t at = 0; at < inputs.values().size(); ++at)
            differences.values()[at] -= inputs.values()[at];
        collector.add(inputs, differences);
    }
    return collector.result(Drift::Of::Inputs);
}

Statistics Streams::observeClosing(BlockHalf half, const Block& partial, const Progress& progress)
{
    const int inputWidth = half == BlockHalf::Mixer ? m_config.heads * m_config.headSize : m_config.feedForwardWidth;
    Collector collector(*this, inputWidth);
    for (std::size_t index = 0; index < m_float.size(); ++index) {
        progress.report(static_cast<double>(index) / static_cast<double>(m_float.size()));
        Table inputs(m_float[index].residual.rows(), inputWidth), differences(inputs.rows(), m_config.width);
        run(half, partial, m_quantized[index], copyInput(m_backend, closingRole(half), inputs, true));
        m_backend.read(*m_workspace.residual, differences.values());
        if (m_config.normPlace == NormPlace::Before)
            findShortfall(m_float[index].residual, m_config.branchFactor, differences);
        else // a norm follows the layer, so no change of its weights maps straight onto the residual
            std::ranges::fill(differences.values(), 0.0F);
        weighByResidual(m_float[index].residual, inputs, differences);
        collector.add(inputs, differences);
    }
    return collector.result(Drift::Of::Outputs);
}

void Streams::advance(std::vector<State>& stream, BlockHalf half, const Block& block, const Progress& progress)
{
    for (std::size_t index = 0; index < stream.size(); ++index) {
        progress.report(static_cast<double>(index) / static_cast<double>(stream.size()));
        State& state = stream[index];
        run(half, block, state);
        state.blockInput = m_config.wiring != Wiring::Serial && half == BlockHalf::Mixer ? state.residual : Table();
        m_backend.read(*m_workspace.residual, state.residual.values());
    }
}

void Streams::advanceFloat(BlockHalf half, const Block& original, const Progress& progress)
{
    advance(m_float, half, original, progress);
}

void Streams::advanceQuantized(BlockHalf half, const Block& finished, const Progress& progress)
{
    advance(m_quantized, half, finished, progress);
}

} // namespace nibble
