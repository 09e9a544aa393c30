#include "core/runtime/load_layout.h"

#include "core/base/error.h"
#include "core/base/rounding.h"
#include "core/compute/plain_rounding.h"
#include "core/runtime/block.h"
#include "core/runtime/workspace.h"

#include <algorithm>
#include <limits>

namespace nibble {
namespace {

/// Plain rounding at 4 bits would cost the head as much accuracy as GPTQ costs all the blocks.
constexpr int headBits = 8;
constexpr int headGroupSize = 64;

std::uint64_t blockScratchBytes(const ModelConfig& config, const TensorSource& tensors, int layer,
                                const BackendSizes& sizes, int tokens)
{
    std::uint64_t most = 0;
    for (const BlockHalf half : {BlockHalf::Mixer, BlockHalf::FeedForward}) {
        std::uint64_t inner = 0;
        for (const Role role : innerRoles(config, half))
            inner += sizes.scratchBytes(tensors.shape({role, layer}), tokens);
        most = std::max({most, inner, sizes.scratchBytes(tensors.shape({closingRole(half), layer}), tokens)});
    }
    return most;
}

bool hasQuantizedBlocks(const ModelConfig& config, const TensorSource& tensors)
{
    for (int layer = 0; layer < config.layers; ++layer)
        for (const Role role : linearRoles(config))
            if (tensors.shape({role, layer}).quantized())
                return true;
    return false;
}

} // namespace

void requireRunnableHeads(const ModelConfig& config)
{
    if (config.headSize > largestHeadSize)
        throw Error({.cause = {NIBBLE_TR("This model's attention heads are %1 values wide; Nibble runs up to %2."),
                               config.headSize, largestHeadSize},
                     .remedy = NIBBLE_TR("Choose another model.")});
}

LoadLayout::LoadLayout(const ModelConfig& modelConfig, const TensorSource& modelTensors, const BackendSizes& device,
                       const LoadOptions& options)
    : config(modelConfig), tensors(modelTensors)
{
    const std::int64_t positions = roundUp<std::int64_t>(options.context, cacheAlignment) * options.sequences;
    if (options.context < 1 || (config.positionRows > 0 && options.context > config.maxContext) || positions < 1 ||
        positions > std::numeric_limits<int>::max())
        throw Error({.cause = {NIBBLE_TR("A context of %1 tokens is not possible."), options.context},
                     .remedy = {NIBBLE_TR("Choose one from 1 to %1."), config.maxContext}});
    requireRunnableHeads(config);
    sequenceStride = roundUp(options.context, cacheAlignment);
    cache = {.kvHeads = config.kvHeads, .headSize = config.headSize, .positions = static_cast<int>(positions)};
    batchTokens = std::min(device.batchTokens(), options.context * options.sequences);
    const auto fitBatchTo = [&](int width) {
        batchTokens = static_cast<int>(std::clamp<std::uint64_t>(device.largestOperand() / width, 1, batchTokens));
    };
    fitBatchTo(Workspace::widest(config));
    if (static_cast<std::uint64_t>(options.outputs) * config.vocabulary > device.largestOperand())
        fitBatchTo(config.vocabulary);
    batchOutputs = std::min(batchTokens, options.outputs);
    logitsBytes = device.bufferBytes(static_cast<std::uint64_t>(batchOutputs) * config.vocabulary);

    head = tensors.shape({Role::Head});
    roundsHead = !head.quantized() && !options.exactHead && !device.exact() && hasQuantizedBlocks(config, tensors);
    if (roundsHead)
        head = symmetricShape(head, headBits, headGroupSize);
    headBytes = device.weightBytes(head);
    headScratchBytes = device.scratchBytes(head, batchOutputs);
    if (config.finalNorm)
        headBytes += LoadedTensor::bytes(describeTensor(config, {Role::FinalNorm}), tensors, device);
    if (config.tokenWidth > 0) {
        headBytes += LoadedTensor::bytes(describeTensor(config, {Role::OutOfModel}), tensors, device);
        headScratchBytes =
            std::max(headScratchBytes, device.scratchBytes(tensors.shape({Role::OutOfModel}), batchOutputs));
    }
}

std::uint64_t LoadLayout::matmulScratchBytes(const BackendSizes& sizes, LayerRange layers, std::uint64_t least) const
{
    for (int layer = layers.first; layer < layers.end; ++layer)
        least = std::max(least, blockScratchBytes(config, tensors, layer, sizes, batchTokens));
    return least;
}

MemoryPlan LoadLayout::planLayers(const BackendSizes& sizes, LayerRange layers, std::uint64_t leastScratch) const
{
    MemoryPlan plan{.cacheBytes = (layers.end - layers.first) * sizes.cacheBytes(cache),
                    .scratchBytes =
                        Workspace::bytes(config, sizes, batchTokens) + matmulScratchBytes(sizes, layers, leastScratch)};
    for (int layer = layers.first; layer < layers.end; ++layer)
        plan.weightsBytes += Block::bytes(config, tensors, layer, sizes);
    return plan;
}

} // namespace nibble
