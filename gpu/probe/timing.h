#pragma once
#include "core/compute/backend.h"
#include "core/runtime/model.h"

namespace nibble {

// Each figure is the best of several runs after a warm-up.

/// Bytes each second: the better of a copy's reads and writes, and of a product that reads `matrices` of 64 MiB.
double measureBandwidth(Backend& backend, int matrices);

/// Of one product, with so many copies of the matrix taking turns that no cache holds them.
double productSeconds(Backend& backend, const Matrix& matrix, int tokens, int copies);

/// Tokens each second, in `steps` steps of `tokens` after `depth` others.
double modelSpeed(Model& model, int depth, int tokens, int steps);

/// The longest that a prompt of `tokens` keeps the caller waiting at a stretch. No submission takes longer.
double longestWait(Model& model, int tokens);

/// How many times faster than `host` it reads a prompt of 256 tokens and writes a reply of 128.
double speedupOver(Backend& host, Backend& device);

} // namespace nibble
