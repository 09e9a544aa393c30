#pragma once
#include "core/quant/stream.h"

namespace nibble {

class HostBackend;

/// A bias can give all queries a large constant part, and then the keys' errors along it are most of the model's error,
/// as in Pythia. Without a bias there is little to gain, and behind a norm the costs are not known.
bool keysNeedCoupling(const ModelConfig& config);

/// What an error in each pair of the key projection's outputs costs: Σ q qᵀ over the queries that read them, damped.
/// `stream` must be before `block`.
Table keyCosts(BatchRunner& runner, Stream& stream, const Block& block, HostBackend& host, const Progress& progress);

} // namespace nibble
