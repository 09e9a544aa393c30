#pragma once
#include "core/runtime/model_config.h"

namespace nibble {

/// What the cost of a block follows from.
struct BlockSizes {
    explicit BlockSizes(const ModelConfig& config)
        : width(config.width), mixed(static_cast<double>(config.heads) * config.headSize),
          hidden(config.feedForwardWidth),
          inner((mixed + 2.0 * config.kvHeads * config.headSize + (config.gated ? 2 : 1) * hidden) * width),
          closing(width * (mixed + hidden)), weights(inner + closing), head(width * config.vocabulary)
    {
    }

    double width, mixed, hidden;
    double inner, closing, weights, head; ///< numbers of weights
};

} // namespace nibble
