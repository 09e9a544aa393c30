#pragma once
#include <vector>

namespace nibble {

/// Entry N takes the database from user_version N to N + 1. A released entry never changes.
const std::vector<std::vector<const char*>>& migrations();

} // namespace nibble
