#pragma once
#include "core/model/gptq_export.h"

namespace nibble {

/// The tokenizer, the chat template and the generation settings.
void writeTextFiles(const std::filesystem::path& folder, const Checkpoint& original);

/// config.json and quantize_config.json.
void writeConfigs(const std::filesystem::path& folder, const Checkpoint& original, const GptqLayout& layout,
                  std::span<const std::string> skippedModules);

} // namespace nibble
