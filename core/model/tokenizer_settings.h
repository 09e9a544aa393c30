#pragma once
#include "core/model/model_folder.h"
#include "core/model/setting.h"
#include "core/text/tokenizer_hints.h"

namespace nibble {

/// A file of this name in the model's folder or its base, else beside `tokenizerFile`, else an empty path.
std::filesystem::path findTokenizerSettings(const ModelFolder& folder, const std::filesystem::path& tokenizerFile,
                                            const char* name);

/// A token is named by its text, or by an object that holds it.
std::optional<std::string> tokenNamedBy(const Setting& setting);

/// From tokenizer_config.json, special_tokens_map.json, added_tokens.json and config.json. Throws if one of the first
/// three is damaged.
TokenizerHints readTokenizerHints(const ModelFolder& folder, const std::filesystem::path& tokenizerFile);

} // namespace nibble
