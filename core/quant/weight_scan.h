#pragma once
#include "core/base/progress.h"
#include "core/model/checkpoint.h"

namespace nibble {

/// Reads every matrix once, so that a job fails in its first seconds and not in its last layer. Throws, naming the
/// tensor, for a value that is not finite or weights that no f16 scale can hold at `bits`.
void scanWeights(const Checkpoint& original, int bits, const Progress& progress = {});

} // namespace nibble
