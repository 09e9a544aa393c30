#include "core/chat/loop_watch.h"

#include <string_view>

namespace nibble {

bool LoopWatch::loops(std::span<const Token> reply)
{
    if (reply.size() < phraseTokens)
        return false;
    const std::span<const Token> phrase = reply.last(phraseTokens);
    const std::string_view bytes(reinterpret_cast<const char*>(phrase.data()), phrase.size_bytes());
    m_wornTokens = ++m_timesSaid[std::hash<std::string_view>()(bytes)] >= leastTimes ? m_wornTokens + 1 : 0;
    return m_wornTokens >= leastTokens;
}

} // namespace nibble
