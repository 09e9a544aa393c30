#pragma once
#include "core/text/tokenizer.h"

namespace nibble {

/// Decodes token by token, in whole UTF-8 characters. The pieces join to exactly the decode of all the tokens.
class StreamDecoder {
public:
    /// With `continuesText`, the tokens follow earlier text, so a leading space is kept.
    explicit StreamDecoder(const Tokenizer& tokenizer, bool continuesText = false);

    std::string push(Token token);
    /// What is still held back, as U+FFFD.
    std::string finish();

private:
    std::string release(bool unfinishedToo);

    const Tokenizer& m_tokenizer;
    DecodingRules m_rules;
    bool m_atStart;
    std::string m_held;
};

} // namespace nibble
