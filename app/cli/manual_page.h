#pragma once
#include <string>

namespace nibble {

/// nibble(1) as roff source, in English.
std::string manualPage();

} // namespace nibble
