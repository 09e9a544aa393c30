#pragma once
#include <string>
#include <vector>

namespace nibble {

/// Runs the command in `words`, which leave out the program's name, and returns the exit status: 0 done, 1 refused or
/// failed, 2 wrong usage. Needs a QCoreApplication.
int runCommandLine(const std::vector<std::string>& words);

} // namespace nibble
