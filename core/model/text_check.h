#pragma once
#include "core/model/checkpoint.h"
#include "core/model/setting.h"
#include "core/model/tokenizer_search.h"

namespace nibble {

/// Fills in the checkpoint's tokenizer, template, special tokens, sampling and `textFiles`.
/// Its `config` must be filled already, where config.json could be read.
void checkText(const ModelFolder& folder, const Setting& config, bool asksFirst, Checkpoint& checkpoint,
               Findings& findings);

} // namespace nibble
