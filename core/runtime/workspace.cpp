#include "core/runtime/workspace.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace nibble {
namespace {

struct BufferWidth {
    std::unique_ptr<Buffer> Workspace::* buffer;
    int width;
};

std::vector<BufferWidth> bufferWidths(const ModelConfig& config)
{
    const int queryWidth = config.heads * config.headSize, kvWidth = config.kvHeads * config.headSize;
    return {{&Workspace::residual, config.width},    {&Workspace::normed, config.width},
            {&Workspace::queries, queryWidth},       {&Workspace::keys, kvWidth},
            {&Workspace::values, kvWidth},           {&Workspace::inner, std::max(queryWidth, config.feedForwardWidth)},
            {&Workspace::rotations, config.headSize}};
}

double ropeFrequency(const RopeConfig& rope, int pair, int headSize)
{
    const double plain = std::pow(rope.theta, -2.0 * pair / headSize);
    if (rope.scaling == RopeScaling::None)
        return plain;
    if (rope.scaling == RopeScaling::Linear)
        return plain / rope.factor;
    // Pairs that turn many times within the original context keep their frequency; slow ones are stretched.
    const double turns = rope.originalContext * plain / (2 * std::numbers::pi);
    const double kept =
        std::clamp((turns - rope.lowFrequencyFactor) / (rope.highFrequencyFactor - rope.lowFrequencyFactor), 0.0, 1.0);
    return kept * plain + (1 - kept) * plain / rope.factor;
}

} // namespace

Workspace::Workspace(const ModelConfig& config, Backend& backend, int mostTokens)
    : m_backend(backend), m_rotations(static_cast<std::size_t>(mostTokens) * config.headSize)
{
    for (const auto& [buffer, width] : bufferWidths(config))
        this->*buffer = backend.allocate(static_cast<std::size_t>(mostTokens) * width);
    for (int pair = 0; pair < config.headSize / 2; ++pair)
        m_frequencies.push_back(static_cast<float>(ropeFrequency(config.rope, pair, config.headSize)));
    m_segments.reserve(mostTokens);
}

std::uint64_t Workspace::bytes(const ModelConfig& config, int mostTokens)
{
    std::uint64_t total = 0;
    for (const BufferWidth& entry : bufferWidths(config))
        total += sizeof(float) * mostTokens * entry.width;
    return total;
}

void Workspace::beginStep(std::span<const Segment> segments)
{
    m_segments.assign(segments.begin(), segments.end());
    m_tokens = 0;
    const std::size_t pairs = m_frequencies.size();
    for (const Segment& segment : segments)
        for (int position = segment.past; position < segment.past + segment.count; ++position) {
            float* rotation = m_rotations.data() + 2 * pairs * m_tokens++;
            for (std::size_t pair = 0; pair < pairs; ++pair) {
                const float angle = static_cast<float>(position) * m_frequencies[pair]; // in f32, as models are trained
                rotation[pair] = std::cos(angle);
                rotation[pairs + pair] = std::sin(angle);
            }
        }
    m_backend.write(*rotations, {m_rotations.data(), 2 * pairs * m_tokens});
}

} // namespace nibble
