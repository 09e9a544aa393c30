#pragma once
#include "core/model/setting.h"
#include "core/text/tokenizer.h"

/// The BOS and EOS tokens as a model's JSON files state them. Early conversions of LLaMA have them wrong.
namespace nibble {

/// A key holds one id or a list. Old conversions have -1 for none.
std::vector<Token> readIds(const Setting& setting);

/// The tokenizer's special token with the usual spelling for "bos_token", "eos_token" or "unk_token".
std::optional<Token> usualToken(const Tokenizer& tokenizer, std::string_view key);

struct CorrectedSettings {
    Setting settings;
    std::string wrongKeys; ///< as a list to show; empty if nothing was changed
};

/// Gives the tokenizer's own tokens to an empty name, to a BOS id that is the unknown token's, and to an EOS id that
/// is the BOS token's. Takes config.json, generation_config.json or the tokenizer's settings.
CorrectedSettings withOwnSpecialTokens(const Setting& settings, const Tokenizer& tokenizer);

} // namespace nibble
