#pragma once
#include "core/model/finding.h"

namespace nibble {

/// The finding's problem, with what to type for each of its offers after the remedy.
Problem withOffers(const Finding& finding);

/// Throws the first blocker in that form.
void rejectBlocked(const std::vector<Finding>& findings);

} // namespace nibble
