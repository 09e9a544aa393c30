#pragma once
#include "core/model/checkpoint.h"
#include "core/quant/stream.h"

// What an error in each pair of a matrix's outputs costs the model's predictions. Without a backward pass this is known
// for the feed-forward half only in the last block, where it also pays most: the output layer reads a few directions of
// the residual far more keenly than the rest.

namespace nibble {

class HostBackend;

/// Whether the last block's feed-forward half adds straight to what the final norm and the output layer read.
bool feedsOutputLayer(const ModelConfig& config);

/// Of the last residual: the covariance of the output layer's rows for the runner's tokens, as the final norm has them.
Table residualCosts(const Checkpoint& original, const BatchRunner& runner, HostBackend& host);

/// Of the last block's up projection, in the lower triangle: each output passes its gate and a column of the down
/// projection. The model must be gated, and `stream` before the feed-forward half of `block`.
Table upCosts(const TensorSource& tensors, const Table& residual, BatchRunner& runner, Stream& stream,
              const Block& block, HostBackend& host, const Progress& progress);

} // namespace nibble
