#pragma once
#include "core/base/progress.h"

#include <cstdint>
#include <filesystem>
#include <vector>

namespace nibble {

/// Of all files below `folder`, without following links. 0 if it is not there.
std::uint64_t bytesBelow(const std::filesystem::path& folder);

/// Makes each of the folders `names` in `from` appear in `to` as well, with its files' times and permissions. Within
/// one file system that takes no space. When it returns they would survive a power cut; when it throws, parts may be
/// left.
void copyFolders(const std::filesystem::path& from, const std::filesystem::path& to,
                 const std::vector<std::filesystem::path>& names, const Progress& progress);

} // namespace nibble
