#pragma once
#include "core/formats/stored_tensor.h"
#include "core/model/setting.h"

namespace nibble {

/// The different config.json files, up to two folders below `folder` or beside it, whose vocabulary, width and depth
/// are those of the tensors.
std::vector<Setting> configsNearby(const std::filesystem::path& folder, const TensorTable& tensors);

} // namespace nibble
