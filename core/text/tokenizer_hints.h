#pragma once
#include "core/text/added_tokens.h"

#include <functional>

namespace nibble {

/// What the files beside a tokenizer say about it. A tokenizer.json is complete, and needs none of this.
struct TokenizerHints {
    /// `added`, and as special tokens those of `specialNames` that `find` knows.
    std::vector<AddedToken> allAdded(const std::function<std::optional<Token>(const std::string&)>& find) const;

    std::vector<AddedToken> added;
    std::vector<std::string> specialNames; ///< the spellings of BOS, EOS and the like
    std::string className;                 ///< in transformers, such as "GPT2Tokenizer"
    std::string splitPattern;
    bool addsPrefixSpace = false;
};

} // namespace nibble
