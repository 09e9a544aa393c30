#pragma once
#include "core/model/checkpoint.h"

namespace nibble {

/// Tells the findings where sound files can be had: on the hub for a Git LFS pointer, and in the original's folder
/// for a damaged quantization.
void offerSources(Checkpoint& checkpoint);

} // namespace nibble
