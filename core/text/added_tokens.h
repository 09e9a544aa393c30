#pragma once
#include "core/text/marked_text.h"

#include <bitset>
#include <unordered_map>

namespace nibble {

/// Far above any real vocabulary, and low enough for a table by id.
constexpr Token highestTokenId = 4'000'000;

/// A token that is cut out of the text before anything is merged.
struct AddedToken {
    Token id = 0;
    std::string content;
    bool special = false;
    bool takesSpaceBefore = false;
    bool takesSpaceAfter = false;
    bool wholeWord = false;
    bool normalized = false; ///< looked for in the normalized text
};

/// Finds added tokens: the leftmost, and of those the longest.
class AddedTokens {
public:
    /// Some bytes of a text: one added token, or what lies between two.
    struct Stretch {
        std::size_t from = 0;
        std::size_t size = 0;
        std::optional<Token> token;
    };

    /// `spelling` is the token's content as it appears in the texts to be split.
    void add(const AddedToken& token, std::string_view spelling);

    /// A special token, or one of `markers`, is left as text if any of its content is plain.
    std::vector<Stretch> split(const MarkedText& text, std::span<const Token> markers) const;

private:
    struct Match {
        const AddedToken* token = nullptr;
        std::size_t size = 0;
    };

    Match longestAtStart(std::string_view text) const;

    // A trie whose root is node 0.
    std::unordered_map<std::size_t, std::size_t> m_edges; ///< node * 256 + byte to the next node
    std::unordered_map<std::size_t, AddedToken> m_tokenAtNode;
    std::bitset<256> m_firstBytes;
};

} // namespace nibble
