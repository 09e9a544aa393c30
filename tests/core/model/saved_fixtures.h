#pragma once
#include "tests/core/model/model_copy.h"

// Checkpoints that the real tools saved, each with an expected.json.

namespace nibble::testing {

/// Compares with what the real tools computed in float32.
void verifyLogits(const Checkpoint& checkpoint, const Json& expected, CpuPath path, float tolerance);

/// The folder that a fixture's expected.json says a user would pick, with the base that they would name.
Checkpoint openFixture(const std::filesystem::path& fixture);

void verifyFixture(const Checkpoint& checkpoint, const std::filesystem::path& fixture);

std::filesystem::path ownFixture(const char* name);

} // namespace nibble::testing
