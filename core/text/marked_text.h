#pragma once
#include "core/text/tokenizer.h"

namespace nibble {

/// Text that remembers, byte by byte, what is plain in the sense of TextPart.
class MarkedText {
public:
    MarkedText() = default;
    explicit MarkedText(std::string_view text, bool plain = false) { append(text, plain); }
    /// Joins the parts, with U+FFFD for broken characters.
    static MarkedText fromParts(std::span<const TextPart> parts);

    std::string_view view() const { return m_text; }
    std::size_t size() const { return m_text.size(); }
    bool empty() const { return m_text.empty(); }
    bool anyPlain(std::size_t from = 0, std::size_t count = std::string::npos) const;
    std::vector<TextPart> parts() const;

    void append(std::string_view text, bool plain = false);
    void append(const MarkedText& other, std::size_t from = 0, std::size_t count = std::string::npos);
    MarkedText slice(std::size_t from, std::size_t count = std::string::npos) const;

private:
    std::string m_text;
    std::string m_marks; ///< 1 for each plain byte; bytes beyond its end are not plain
};

} // namespace nibble
