#pragma once
#include <filesystem>
#include <string_view>

namespace nibble {

bool isGitLfsPointer(std::string_view content);

/// Throws, saying what `file` really is, if its `content` is empty, a Git LFS pointer or a web page.
/// Looks at the first few hundred bytes only.
void rejectForeignFile(const std::filesystem::path& file, std::string_view content);

/// Throws, quoting it, if all of `content` is one short line of text, as a server's error message is.
/// For a file that has failed to parse, or that must be binary.
void rejectServerMessage(const std::filesystem::path& file, std::string_view content);

} // namespace nibble
