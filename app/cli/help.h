#pragma once
#include "app/cli/arguments.h"

namespace nibble {

std::string generalHelp();
std::string helpFor(const Command& command);

} // namespace nibble
