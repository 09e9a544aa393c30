#pragma once
#include "core/base/error.h"
#include "gpu/devices/planner.h"

namespace nibble {

/// "Fits on GPU".
Message verdictTitle(FitVerdict verdict);

/// The sum with the context that it assumes, then how the model is split, then everything that would fit better.
std::vector<Message> explainFit(const Fit& fit);

/// For a model that is too large: the numbers, and the remedy that costs the user least.
Problem refusalOf(const std::filesystem::path& model, const Fit& fit);

} // namespace nibble
