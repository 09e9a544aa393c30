#pragma once
#include "core/model/setting.h"

namespace nibble {

struct LitModel {
    Setting config; ///< with the keys of config.json
    bool neox = false;
    int heads = 0;
    int kvHeads = 0;
    int headSize = 0;
};

/// Reads lit_config.json or model_config.yaml. Throws for a model that is not GPT-NeoX, Llama or Qwen2.
LitModel readLitConfig(const std::filesystem::path& file);

} // namespace nibble
