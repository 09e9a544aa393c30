#pragma once
#include "core/runtime/model_config.h"
#include "core/runtime/tensor_source.h"

namespace nibble {

class Backend;

struct LoadOptions {
    int context = 0; ///< positions for each sequence
    int sequences = 1;
    int outputs = 1;        ///< the most positions whose logits one step returns
    bool exactHead = false; ///< for scoring: a quantized model's head stays as stored
};

/// The bytes that a Model with these options allocates, all of them at load. The mapped embedding is not counted.
struct MemoryPlan {
    std::uint64_t weightsBytes = 0;
    std::uint64_t cacheBytes = 0;
    std::uint64_t scratchBytes = 0;

    std::uint64_t totalBytes() const { return weightsBytes + cacheBytes + scratchBytes; }
};

/// Allocates nothing on `backend`, and may run while another thread uses it.
MemoryPlan planMemory(const ModelConfig& config, const TensorSource& tensors, const Backend& backend,
                      const LoadOptions& options);

} // namespace nibble
