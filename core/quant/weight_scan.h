#pragma once
#include "core/base/progress.h"
#include "core/model/checkpoint.h"

#include <set>

namespace nibble {

/// Reads every matrix once, so that a job fails in its first seconds and not in its last layer. Throws, naming the
/// tensor, for a value that is not finite. Returns the matrices whose weights no f16 scale can hold.
std::set<TensorId> scanWeights(const Checkpoint& original, const Progress& progress = {});

} // namespace nibble
