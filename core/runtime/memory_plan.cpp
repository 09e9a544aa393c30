#include "core/runtime/memory_plan.h"

#include "core/runtime/block.h"
#include "core/runtime/load_layout.h"
#include "core/runtime/workspace.h"

namespace nibble {

MemoryPlan planMemory(const ModelConfig& config, const TensorSource& tensors, const Backend& backend,
                      const LoadOptions& options)
{
    const LoadLayout layout(config, tensors, backend, options);
    MemoryPlan plan;
    plan.weightsBytes = backend.weightBytes(layout.head);
    if (config.finalNorm)
        plan.weightsBytes += LoadedTensor::bytes(describeTensor(config, {Role::FinalNorm}), tensors, backend);
    if (config.tokenWidth > 0)
        plan.weightsBytes += LoadedTensor::bytes(describeTensor(config, {Role::OutOfModel}), tensors, backend);
    for (int layer = 0; layer < config.layers; ++layer)
        plan.weightsBytes += Block::bytes(config, tensors, layer, backend);
    plan.cacheBytes = config.layers * backend.cacheBytes(layout.cache);
    plan.scratchBytes = Workspace::bytes(config, layout.batchTokens) + layout.matmulScratchBytes +
                        sizeof(float) * layout.batchOutputs * config.vocabulary;
    return plan;
}

} // namespace nibble
