#include "core/text/added_tokens.h"

#include "core/base/unicode.h"

#include <utf8proc.h>

#include <algorithm>

namespace nibble {

namespace {

bool isWordCharacter(const Utf8Character& character)
{
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(character.code));
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_PC && category != UTF8PROC_CATEGORY_NO;
}

bool touchesWord(std::string_view before, std::string_view after)
{
    return (!before.empty() && isWordCharacter(lastCharacter(before))) ||
           (!after.empty() && isWordCharacter(firstCharacter(after)));
}

} // namespace

void AddedTokens::add(const AddedToken& token, std::string_view spelling)
{
    if (spelling.empty())
        return;
    std::size_t node = 0;
    for (const unsigned char byte : spelling)
        node = m_edges.try_emplace(node * 256 + byte, m_edges.size() + 1).first->second;
    m_tokenAtNode.try_emplace(node, token);
    m_firstBytes.set(static_cast<unsigned char>(spelling.front()));
}

AddedTokens::Match AddedTokens::longestAtStart(std::string_view text) const
{
    Match longest;
    if (!m_firstBytes[static_cast<unsigned char>(text.front())])
        return longest;
    std::size_t node = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto edge = m_edges.find(node * 256 + static_cast<unsigned char>(text[at]));
        if (edge == m_edges.end())
            break;
        node = edge->second;
        if (const auto found = m_tokenAtNode.find(node); found != m_tokenAtNode.end())
            longest = {&found->second, at + 1};
    }
    return longest;
}

std::vector<AddedTokens::Stretch> AddedTokens::split(const MarkedText& text, std::span<const Token> markers) const
{
    const std::string_view bytes = text.view();
    std::vector<Stretch> stretches;
    std::size_t done = 0;
    for (std::size_t at = 0; at < bytes.size();) {
        const auto [token, size] = longestAtStart(bytes.substr(at));
        std::size_t from = at;
        at += std::max<std::size_t>(size, 1);
        if (!token || (token->wholeWord && touchesWord(bytes.substr(0, from), bytes.substr(at))))
            continue;
        // A normalizer may have put a space before the content. That space may be plain.
        const std::size_t contentSize = std::min(size, token->content.size());
        if ((token->special || std::ranges::count(markers, token->id) > 0) &&
            text.anyPlain(at - contentSize, contentSize))
            continue;

        while (token->takesSpaceBefore && from > done && isWhitespace(lastCharacter(bytes.substr(0, from)).code))
            from -= lastCharacter(bytes.substr(0, from)).size;
        while (token->takesSpaceAfter && at < bytes.size() && isWhitespace(firstCharacter(bytes.substr(at)).code))
            at += firstCharacter(bytes.substr(at)).size;
        if (from > done)
            stretches.push_back({done, from - done});
        stretches.push_back({from, at - from, token->id});
        done = at;
    }
    if (done < bytes.size())
        stretches.push_back({done, bytes.size() - done});
    return stretches;
}

} // namespace nibble
