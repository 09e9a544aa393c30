#pragma once
#include "core/text/tokenizer.h"

namespace nibble {

/// Whether this is spelled as control tokens are: a name in brackets, such as <think> or [INST].
bool isMarkerSpelling(std::string_view piece);

/// The tokens of that spelling in `text` which the tokenizer does not call special.
std::vector<Token> markersIn(std::string_view text, const Tokenizer& tokenizer);

} // namespace nibble
