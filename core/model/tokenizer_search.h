#pragma once
#include "core/model/findings.h"
#include "core/model/model_folder.h"
#include "core/text/tokenizer_file.h"

namespace nibble {

constexpr const char* unusableTokenizer = NIBBLE_TR("The tokenizer cannot be used");

struct FoundTokenizer : TokenizerFile {
    /// All that an export takes along: `file`, then the same tokenizer in the forms that other tools read.
    std::vector<std::filesystem::path> files;
};

struct TokenizerWish {
    int rows = 0;                 ///< the model's tokens; 0 if that is unknown
    std::filesystem::path chosen; ///< if set, the only file that is tried
    bool asksFirst = false;       ///< as in OpenOptions
};

/// A tokenizer may have more tokens than its model has rows, as Gemma 3's does, if this holds for the spare ones.
bool onlyControlTokensFrom(Token first, const Tokenizer& tokenizer);

/// The first sound tokenizer of the folder and its base, else one nearby that suits the model. Warns of each damaged
/// one before it, and of all that had to be assumed. Throws if there is none.
/// Damaged settings beside it are passed over.
FoundTokenizer searchTokenizer(const ModelFolder& folder, const TokenizerWish& wish, Findings& findings);

/// The same with no model in mind. Throws if the tokenizer needs its settings, and they are damaged.
FoundTokenizer findTokenizer(const ModelFolder& folder, Findings& findings);

} // namespace nibble
