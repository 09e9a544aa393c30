#include "core/text/marked_text.h"

#include "core/base/unicode.h"

namespace nibble {

MarkedText MarkedText::fromParts(std::span<const TextPart> parts)
{
    MarkedText joined;
    for (const TextPart& part : parts)
        joined.append(part.text, part.plain);
    if (isValidUtf8(joined.view()))
        return joined;

    MarkedText valid;
    for (std::size_t at = 0, size = 0; at < joined.size(); at += size) {
        size = firstCharacter(joined.view().substr(at)).size;
        valid.append(toValidUtf8(joined.view().substr(at, size)), joined.anyPlain(at, size));
    }
    return valid;
}

bool MarkedText::anyPlain(std::size_t from, std::size_t count) const
{
    return from < m_marks.size() && std::string_view(m_marks).substr(from, count).find('\1') != std::string::npos;
}

std::vector<TextPart> MarkedText::parts() const
{
    std::vector<TextPart> parts;
    for (std::size_t at = 0; at < size();) {
        const bool plain = anyPlain(at, 1);
        const std::size_t end = std::min(m_marks.find(plain ? '\0' : '\1', at), plain ? m_marks.size() : size());
        parts.push_back({m_text.substr(at, end - at), plain});
        at = end;
    }
    return parts;
}

void MarkedText::append(std::string_view text, bool plain)
{
    if (plain) {
        m_marks.resize(size());
        m_marks.append(text.size(), '\1');
    }
    m_text += text;
}

void MarkedText::append(const MarkedText& other, std::size_t from, std::size_t count)
{
    if (other.anyPlain(from, count)) {
        m_marks.resize(size());
        m_marks.append(other.m_marks, from, count);
    }
    m_text.append(other.m_text, from, count);
}

MarkedText MarkedText::slice(std::size_t from, std::size_t count) const
{
    MarkedText result;
    result.append(*this, from, count);
    return result;
}

} // namespace nibble
