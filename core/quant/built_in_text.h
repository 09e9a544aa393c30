#pragma once
#include "core/quant/passage.h"

namespace nibble {

// The passages in resources/text. Every stretch of them mixes prose, chat, code, mathematics and languages.

constexpr int calibrationPassageCount = 40;
constexpr int calibrationPassageTokens = 512; ///< about; it depends on the tokenizer
constexpr int heldOutPassageCount = 8;
constexpr int heldOutPassageTokens = 256;

std::vector<Passage> calibrationPassages();
/// For scoring only.
std::vector<Passage> heldOutPassages();

} // namespace nibble
