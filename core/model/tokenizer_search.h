#pragma once
#include "core/model/findings.h"
#include "core/model/model_folder.h"
#include "core/text/tokenizer_file.h"

namespace nibble {

struct FoundTokenizer : TokenizerFile {
    /// All that an export takes along: `file`, then the same tokenizer in the forms that other tools read.
    std::vector<std::filesystem::path> files;
};

/// The first sound tokenizer of the folder and its base, else one nearby that suits a model of `rows` tokens (0 if that
/// is unknown). Warns of each damaged one before it, and of all that had to be assumed. Throws if there is none.
/// Damaged settings beside it are passed over.
FoundTokenizer searchTokenizer(const ModelFolder& folder, int rows, Findings& findings);

/// The same with no model in mind. Throws if the tokenizer needs its settings, and they are damaged.
FoundTokenizer findTokenizer(const ModelFolder& folder, Findings& findings);

} // namespace nibble
