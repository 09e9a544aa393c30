#pragma once
#include "core/base/token.h"

#include <span>
#include <vector>

namespace nibble {

using Sequences = std::vector<std::vector<Token>>;

std::int64_t totalLength(const Sequences& sequences);

/// Cuts `tokens` into whole windows of `size` and returns `count` of them, evenly spaced; all, if there are fewer.
Sequences spacedWindows(std::span<const Token> tokens, int size, int count);

} // namespace nibble
