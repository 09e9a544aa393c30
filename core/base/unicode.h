#pragma once
#include <filesystem>
#include <string>
#include <string_view>

namespace nibble {

bool isValidUtf8(std::string_view text);

/// A text file as people save it, as UTF-8 with LF line ends: a byte order mark is dropped and UTF-16 converted.
/// Throws for a binary file, and for another encoding with the line where it shows.
std::string readTextFile(const std::filesystem::path& file);

} // namespace nibble
