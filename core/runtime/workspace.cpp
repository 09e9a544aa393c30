#include "core/runtime/workspace.h"

#include <algorithm>

namespace nibble {
namespace {

struct BufferWidth {
    std::unique_ptr<Buffer> Workspace::* buffer;
    int width;
};

std::vector<BufferWidth> bufferWidths(const ModelConfig& config)
{
    const int queryWidth = config.heads * config.headSize, kvWidth = config.kvHeads * config.headSize;
    std::vector<BufferWidth> widths{
        {&Workspace::residual, config.width},
        {&Workspace::normed, config.width},
        {&Workspace::queries, queryWidth},
        {&Workspace::keys, kvWidth},
        {&Workspace::values, kvWidth},
        {&Workspace::inner, std::max({queryWidth, config.feedForwardWidth, config.tokenWidth})}};
    if (config.wiring != Wiring::Serial)
        widths.push_back({&Workspace::blockInput, config.width});
    return widths;
}

} // namespace

Workspace::Workspace(const ModelConfig& config, Backend& backend, int mostTokens)
    : m_rotary(config.rope, config.headSize, backend, mostTokens)
{
    if (config.windowRope)
        m_windowRotary.emplace(*config.windowRope, config.headSize, backend, mostTokens);
    for (const auto& [buffer, width] : bufferWidths(config))
        this->*buffer = backend.allocate(static_cast<std::size_t>(mostTokens) * width);
    m_segments.reserve(mostTokens);
}

std::uint64_t Workspace::bytes(const ModelConfig& config, int mostTokens)
{
    std::uint64_t floats =
        config.rope.rotated(config.headSize) + (config.windowRope ? config.windowRope->rotated(config.headSize) : 0);
    for (const BufferWidth& entry : bufferWidths(config))
        floats += entry.width;
    return sizeof(float) * mostTokens * floats;
}

void Workspace::beginStep(std::span<const Segment> segments)
{
    m_segments.assign(segments.begin(), segments.end());
    m_tokens = 0;
    for (const Segment& segment : segments)
        m_tokens += segment.count;
    m_rotary.beginStep(segments);
    if (m_windowRotary)
        m_windowRotary->beginStep(segments);
}

} // namespace nibble
