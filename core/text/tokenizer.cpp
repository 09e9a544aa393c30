#include "core/text/tokenizer.h"

#include "core/text/stream_decoder.h"

namespace nibble {

std::string Tokenizer::decode(std::span<const Token> tokens) const
{
    StreamDecoder decoder(*this);
    std::string text;
    for (const Token token : tokens)
        text += decoder.push(token);
    return text + decoder.finish();
}

} // namespace nibble
