#pragma once
#include "core/formats/stored_tensor.h"
#include "core/model/findings.h"
#include "core/model/model_folder.h"

#include <optional>

namespace nibble {

struct WeightFiles {
    std::vector<std::filesystem::path> files;
    std::filesystem::path index; ///< empty if none was used
    TensorTable tensors;
    bool picked = false; ///< the user's choice of file decided, where the folder alone would give other weights
};

/// Whether the folder has anything that looks like weights, readable or not.
bool holdsWeights(const ModelFolder& folder);

/// Decides which files hold the weights, and reads their headers. No result after a blocker.
std::optional<WeightFiles> openWeightFiles(const ModelFolder& folder, Findings& findings);

} // namespace nibble
