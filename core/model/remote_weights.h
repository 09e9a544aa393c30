#pragma once
#include "core/model/checkpoint.h"
#include "core/model/dialects/dialect.h"

namespace nibble {

/// Gives `model` the tensors that the headers list, as if the files were in `folder`, and leaves out of the checks all
/// that needs their values.
void adoptRemoteWeights(const std::filesystem::path& folder, std::span<const RemoteWeights> weights,
                        TranslatedModel& model, Findings& findings);

} // namespace nibble
