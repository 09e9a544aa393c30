#pragma once
#include "core/text/tokenizer.h"

namespace nibble {

/// A chat format that Nibble holds itself, for a model that came without a template.
struct ChatFormat {
    /// Whether the tokenizer has all the tokens that the format needs.
    bool fits(const Tokenizer& tokenizer) const;

    std::string_view name; ///< never changes, so it can be stored
    std::string_view title;
    std::string_view source; ///< Jinja
    std::vector<std::string_view> neededTokens;
    std::vector<std::string_view> endTokens;
    /// Only chat models have the needed tokens. Those of the other formats are in base models too.
    bool provedByTokens = false;
};

std::span<const ChatFormat> builtInChatFormats();

/// Throws, listing the names, if there is no such format.
const ChatFormat& builtInChatFormat(std::string_view name);

/// The format that the tokens leave no doubt about, or null.
const ChatFormat* recogniseChatFormat(const Tokenizer& tokenizer);

} // namespace nibble
