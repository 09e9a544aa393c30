#pragma once
#include "core/model/family.h"
#include "core/model/findings.h"
#include "core/model/setting.h"
#include "core/runtime/model_config.h"

namespace nibble {

struct Architecture {
    const Family* family = nullptr;
    ModelConfig config;
    std::filesystem::path settingsFile; ///< for messages to name
};

/// Reads config.json in the spellings of transformers 4 and 5. Each faulty key is a blocker, and then there is no
/// result.
std::optional<Architecture> readArchitecture(const Setting& file, Findings& findings);

/// The number of key/value heads that `setting` states, else `usual`. Throws unless it divides `heads`.
int readKvHeads(const Setting& setting, int heads, int usual);

} // namespace nibble
