#pragma once
#include <filesystem>
#include <string_view>

namespace nibble {

/// Throws, saying what `file` really is, if its `content` is empty, a Git LFS pointer or a web page.
/// Looks at the first few hundred bytes only.
void rejectForeignFile(const std::filesystem::path& file, std::string_view content);

} // namespace nibble
