#include "core/text/stream_decoder.h"

#include "core/base/unicode.h"

namespace nibble {

StreamDecoder::StreamDecoder(const Tokenizer& tokenizer, bool continuesText)
    : m_tokenizer(tokenizer), m_rules(tokenizer.decodingRules()), m_atStart(!continuesText)
{
}

std::string StreamDecoder::push(Token token)
{
    m_held += m_tokenizer.bytesOf(token, m_atStart);
    m_atStart = m_atStart && m_held.empty() && (m_rules.startsAtFirstText || m_tokenizer.piece(token).empty());
    return release(false);
}

std::string StreamDecoder::finish()
{
    return release(true);
}

std::string StreamDecoder::release(bool unfinishedToo)
{
    using State = Utf8Character::State;
    std::string text;
    std::string_view rest = m_held;
    while (!rest.empty()) {
        const Utf8Character next = firstCharacter(rest);
        if (next.state == State::Unfinished && !unfinishedToo)
            break;
        const bool whole = next.state == State::Whole;
        text += whole ? rest.substr(0, next.size) : replacementCharacter;
        rest.remove_prefix(whole || !m_rules.marksEachBrokenByte ? next.size : 1);
    }
    m_held.erase(0, m_held.size() - rest.size());
    return text;
}

} // namespace nibble
