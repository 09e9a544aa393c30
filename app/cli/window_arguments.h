#pragma once
#include <QStringList>

#include <optional>
#include <string>
#include <vector>

namespace nibble {

/// If the words are meant for the window, what it should import: absolute paths, hub names or links. They are if there
/// are none, or if they start with no command and each names a file or has a slash.
std::optional<QStringList> windowArguments(const std::vector<std::string>& words);

} // namespace nibble
