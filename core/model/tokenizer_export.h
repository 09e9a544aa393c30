#pragma once
#include "core/model/checkpoint.h"

namespace nibble {

/// Turns the copy of `original`'s tokenizer in `folder` into a file that transformers looks for: a tokenizer.bin
/// becomes a tokenizer.model, and a file with the wrong name gets the right one. States a BOS that was implied.
void convertExportedTokenizer(const std::filesystem::path& folder, const Checkpoint& original);

} // namespace nibble
