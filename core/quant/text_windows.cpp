#include "core/quant/text_windows.h"

#include <algorithm>

namespace nibble {

std::int64_t totalLength(const Sequences& sequences)
{
    std::int64_t tokens = 0;
    for (const std::vector<Token>& sequence : sequences)
        tokens += std::ssize(sequence);
    return tokens;
}

Sequences spacedWindows(std::span<const Token> tokens, int size, int count)
{
    const std::size_t whole = tokens.size() / size, taken = std::min<std::size_t>(whole, count);
    Sequences windows;
    for (std::size_t index = 0; index < taken; ++index) {
        const auto window = tokens.subspan(index * whole / taken * size, size);
        windows.emplace_back(window.begin(), window.end());
    }
    return windows;
}

} // namespace nibble
