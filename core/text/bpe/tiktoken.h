#pragma once
#include "core/text/tokenizer_file.h"

namespace nibble {

/// A tiktoken file has a token in base64 and its rank on each line, from rank 0.
bool startsAsTiktoken(std::string_view head);

/// Such a file has no split pattern and no special tokens, so this throws unless the ranks are those of Llama 3.
TokenizerFile readTiktoken(const std::filesystem::path& file, const TokenizerHints& hints);

} // namespace nibble
