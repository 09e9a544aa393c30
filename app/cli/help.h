#pragma once
#include "app/cli/arguments.h"

namespace nibble {

/// "nibble run MODEL [OPTIONS]"
std::string synopsisOf(const Command& command);
std::string generalHelp();
std::string helpFor(const Command& command);

} // namespace nibble
