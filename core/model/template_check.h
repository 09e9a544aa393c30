#pragma once
#include "core/model/checkpoint.h"
#include "core/model/findings.h"
#include "core/model/model_folder.h"
#include "core/model/setting.h"

namespace nibble {

/// Finds the chat template, tries it on a short chat, and gives it to the checkpoint, which has its tokenizer.
void checkTemplate(const ModelFolder& folder, const Setting& tokenizerSettings, const std::string& bos,
                   const std::string& eos, Checkpoint& checkpoint, Findings& findings);

/// The special token that the template puts right after a reply. Some models name it nowhere else.
std::optional<Token> endOfTurnToken(const Checkpoint& checkpoint);

} // namespace nibble
