#pragma once
#include "core/compute/backend.h"
#include "core/runtime/memory_plan.h"

namespace nibble {

/// The sizes of a load. The memory plan adds them up and the Model allocates them, so the two cannot disagree.
struct LoadLayout {
    /// Throws for options that no model could be loaded with.
    LoadLayout(const ModelConfig& config, const TensorSource& tensors, const Backend& backend,
               const LoadOptions& options);

    int batchTokens = 0;    ///< a longer step is cut into batches
    int batchOutputs = 0;   ///< the most logits that one batch returns
    int sequenceStride = 0; ///< positions in the cache
    CacheShape cache;
    MatrixShape head; ///< as loaded
    bool roundsHead = false;
    std::uint64_t matmulScratchBytes = 0;
};

} // namespace nibble
