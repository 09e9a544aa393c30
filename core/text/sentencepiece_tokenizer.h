#pragma once
#include "core/text/tokenizer_hints.h"

namespace nibble {

bool startsAsSentencePiece(std::string_view content);

/// `content` is a tokenizer.model's. The hints' tokens follow the model's own, or rename its placeholders.
std::shared_ptr<const Tokenizer> readSentencePiece(const std::filesystem::path& file, std::string_view content,
                                                   const TokenizerHints& hints);

} // namespace nibble
