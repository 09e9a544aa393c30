#pragma once
#include "core/model/checkpoint.h"
#include "core/model/findings.h"
#include "core/model/model_folder.h"
#include "core/model/setting.h"

namespace nibble {

struct FoundTokenizer {
    std::shared_ptr<const Tokenizer> tokenizer;
    std::filesystem::path file;
};

/// The folder's first sound tokenizer, with a warning for each damaged one before it. Throws if there is none.
FoundTokenizer findTokenizer(const ModelFolder& folder, Findings& findings);

/// Fills in the checkpoint's tokenizer, template, special tokens, sampling and `textFiles`.
/// Its `config` must be filled already, where config.json could be read.
void checkText(const ModelFolder& folder, const Setting& config, Checkpoint& checkpoint, Findings& findings);

} // namespace nibble
