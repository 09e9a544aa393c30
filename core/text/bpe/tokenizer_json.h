#pragma once
#include "core/text/tokenizer.h"

namespace nibble {

/// Throws, naming it, for a component that is not implemented.
std::shared_ptr<const Tokenizer> readTokenizerJson(const std::filesystem::path& file);

} // namespace nibble
