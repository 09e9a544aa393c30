#pragma once
#include "app/services/first_run.h"

namespace nibble {

/// Smallest first. Times this computer for about a tenth of a second.
std::vector<Suggestion> makeSuggestions(const std::filesystem::path& modelsFolder, const Compute& compute);

} // namespace nibble
