#pragma once
#include "core/base/token.h"

#include <span>
#include <unordered_map>

namespace nibble {

/// Notices a reply that has fallen into saying the same things again and again, in any order.
class LoopWatch {
public:
    static constexpr int phraseTokens = 16;
    /// For this many tokens, every phrase has been said this often. A refrain or a row of zeros is less.
    static constexpr int leastTokens = 200;
    static constexpr int leastTimes = 4;

    /// Call it once for each new token, with the whole reply.
    bool loops(std::span<const Token> reply);

private:
    std::unordered_map<std::size_t, int> m_timesSaid; ///< by a phrase's hash
    int m_wornTokens = 0;
};

} // namespace nibble
