#pragma once
#include "core/compute/backend.h"
#include "core/runtime/memory_plan.h"

namespace nibble {

struct LayerRange {
    int first = 0;
    int end = 0;
};

/// The sizes of a load. The memory plan adds them up and the Model allocates them, so the two cannot disagree.
/// It borrows the config and the tensors.
struct LoadLayout {
    /// `device` gets the head. Throws for options that no model could be loaded with.
    LoadLayout(const ModelConfig& modelConfig, const TensorSource& modelTensors, const BackendSizes& device,
               const LoadOptions& options);

    /// What the products of these layers need, and at least `least`.
    std::uint64_t matmulScratchBytes(const BackendSizes& sizes, LayerRange layers, std::uint64_t least) const;
    /// With their workspace.
    MemoryPlan planLayers(const BackendSizes& sizes, LayerRange layers, std::uint64_t leastScratch) const;

    const ModelConfig& config;
    const TensorSource& tensors;
    int batchTokens = 0;    ///< a longer step is cut into batches
    int batchOutputs = 0;   ///< the most logits that one batch returns
    int sequenceStride = 0; ///< positions in the cache
    CacheShape cache;
    MatrixShape head; ///< as loaded
    bool roundsHead = false;
    std::uint64_t headBytes = 0; ///< with the norm and the projection before it
    std::uint64_t headScratchBytes = 0;
    std::uint64_t logitsBytes = 0;
};

/// Throws for heads that are too wide for the kernels.
void requireRunnableHeads(const ModelConfig& config);

} // namespace nibble
