#pragma once
#include "core/base/system.h"

#include <vector>

namespace nibble {

/// As systemMemory() and usableCores(), from the proc and sys folders below `root`.
SystemMemory systemMemoryBelow(const std::filesystem::path& root);
int usableCoresBelow(const std::filesystem::path& root, const std::vector<int>& allowedProcessors);

} // namespace nibble
