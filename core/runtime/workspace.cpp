#include "core/runtime/workspace.h"

#include <algorithm>
#include <numeric>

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

std::vector<int> allWidths(const ModelConfig& config)
{
    std::vector<int> widths{config.rope.rotated(config.headSize)};
    if (config.windowRope)
        widths.push_back(config.windowRope->rotated(config.headSize));
    for (const BufferWidth& entry : bufferWidths(config))
        widths.push_back(entry.width);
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

std::uint64_t Workspace::bytes(const ModelConfig& config, const BackendSizes& sizes, int mostTokens)
{
    std::uint64_t total = 0;
    for (const std::uint64_t width : allWidths(config))
        total += sizes.bufferBytes(width * mostTokens);
    return total;
}

std::uint64_t Workspace::floatsPerToken(const ModelConfig& config)
{
    const std::vector<int> widths = allWidths(config);
    return std::accumulate(widths.begin(), widths.end(), std::uint64_t{0});
}

int Workspace::widest(const ModelConfig& config)
{
    return std::ranges::max(allWidths(config));
}

void Workspace::beginStep(std::span<const Segment> segments)
{
    m_segments.assign(segments.begin(), segments.end());
    m_tokens = countTokens(segments);
    m_rotary.beginStep(segments);
    if (m_windowRotary)
        m_windowRotary->beginStep(segments);
}

} // namespace nibble
