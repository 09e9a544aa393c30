#pragma once
#include <span>
#include <string>

namespace nibble {

/// What the last of `words`, which may be empty, could become; for the scripts in packaging/completions. The first line
/// says which paths the shell should add: "files", "folders" or "none". Each other line is a word, a tab and its
/// meaning.
std::string completionsOf(std::span<const std::string> words);

} // namespace nibble
