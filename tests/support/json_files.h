#pragma once
#include "core/base/files.h"
#include "core/base/json.h"
#include "tests/support/test_data.h"

#include <nlohmann/json.hpp>

namespace nibble::testing {

/// Applies a JSON merge patch, in which null removes a key. Makes the file if there is none.
inline void patchJson(const std::filesystem::path& file, std::string_view patch)
{
    Json json = std::filesystem::exists(file) ? readJsonObject(file) : Json::object();
    json.merge_patch(parseJson(patch, {}));
    writeFileAtomically(file, json.dump(2));
}

/// What transformers computes for the demonstration model.
inline Json sampleExpected()
{
    return readJsonObject(sourceFolder() / "tests" / "support" / "sample_expected.json");
}

} // namespace nibble::testing
