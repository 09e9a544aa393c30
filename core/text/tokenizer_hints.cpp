#include "core/text/tokenizer_hints.h"

#include <algorithm>

namespace nibble {

std::vector<AddedToken>
TokenizerHints::allAdded(const std::function<std::optional<Token>(const std::string&)>& find) const
{
    std::vector<AddedToken> tokens = added;
    for (const std::string& name : specialNames) {
        if (const auto listed = std::ranges::find(tokens, name, &AddedToken::content); listed != tokens.end())
            listed->special = true;
        else if (const std::optional<Token> id = find(name))
            tokens.push_back({.id = *id, .content = name, .special = true});
    }
    return tokens;
}

} // namespace nibble
