#pragma once
#include "core/text/tokenizer_file.h"

namespace nibble {

/// A vocab.json with the merges.txt beside it. Neither says how text is split into words: that follows from the hints'
/// class (GPT-2's if there is none) and from the pieces. Throws for an unknown class, or one that the pieces
/// contradict.
TokenizerFile readVocabularyAndMerges(const std::filesystem::path& file, const TokenizerHints& hints);

} // namespace nibble
