#pragma once
#include "core/text/added_tokens.h"
#include "core/text/bpe/steps.h"
#include "core/text/bpe/vocabulary.h"

namespace nibble::bpe {

/// Takes a piece one step towards its bytes. `atStart`: it is the text's first.
using PieceDecoder = std::function<std::string(const std::string& piece, bool atStart)>;

PieceDecoder byteLevelDecoder();

/// All that a tokenizer.json says.
struct Pipeline {
    std::vector<AddedToken> addedTokens;
    std::vector<Normalizer> normalizers;
    std::vector<PreTokenizer> preTokenizers;
    Vocabulary vocabulary;
    std::vector<Token> prefix;
    std::vector<PieceDecoder> decoders;
    DecodingRules decodingRules;
};

std::shared_ptr<const Tokenizer> makeTokenizer(Pipeline pipeline);

} // namespace nibble::bpe
