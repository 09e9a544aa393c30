#pragma once
#include "core/text/tokenizer.h"

namespace nibble {

bool startsAsSentencePiece(std::string_view content);

/// `content` is that of `file`, a tokenizer.model.
std::shared_ptr<const Tokenizer> readSentencePiece(const std::filesystem::path& file, std::string_view content);

} // namespace nibble
