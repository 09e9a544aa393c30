#pragma once
#include "core/text/added_tokens.h"

#include <functional>

namespace nibble {

/// Where a SentencePiece model puts a space before text.
enum class LeadingSpace {
    AsInModel, ///< if it has one at all, then after every control or added token too
    AtStart,   ///< only before the whole text, unless that starts with one
    Never,
};

/// What the files beside a tokenizer say about it. A tokenizer.json is complete, and needs none of this.
struct TokenizerHints {
    /// `added`, and as special tokens those of `specialNames` that `find` knows.
    std::vector<AddedToken> allAdded(const std::function<std::optional<Token>(const std::string&)>& find) const;

    std::vector<AddedToken> added;
    std::vector<std::string> specialNames; ///< the spellings of BOS, EOS and the like
    std::string className;                 ///< in transformers, such as "GPT2Tokenizer"
    std::string splitPattern;
    bool addsPrefixSpace = false;
    LeadingSpace leadingSpace = LeadingSpace::AsInModel;
};

} // namespace nibble
