#include "core/runtime/load_layout.h"

#include "core/base/error.h"
#include "core/base/rounding.h"
#include "core/compute/plain_rounding.h"
#include "core/runtime/block.h"

#include <algorithm>
#include <limits>

namespace nibble {
namespace {

/// Enough to share the cost of reading the weights, few enough for Stop to answer soon. Whole tiles on every path.
constexpr int mostBatchTokens = 264;

/// Plain rounding at 4 bits would cost the head as much accuracy as GPTQ costs all the blocks.
constexpr int headBits = 8;
constexpr int headGroupSize = 64;

std::uint64_t blockScratchBytes(const ModelConfig& config, const TensorSource& tensors, int layer,
                                const Backend& backend, int tokens)
{
    std::uint64_t most = 0;
    for (const BlockHalf half : {BlockHalf::Mixer, BlockHalf::FeedForward}) {
        std::uint64_t inner = 0;
        for (const Role role : innerRoles(config, half))
            inner += backend.scratchBytes(tensors.shape({role, layer}), tokens);
        most = std::max({most, inner, backend.scratchBytes(tensors.shape({closingRole(half), layer}), tokens)});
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

LoadLayout::LoadLayout(const ModelConfig& config, const TensorSource& tensors, const Backend& backend,
                       const LoadOptions& options)
{
    const std::int64_t positions = roundUp<std::int64_t>(options.context, cacheAlignment) * options.sequences;
    if (options.context < 1 || (config.positionRows > 0 && options.context > config.maxContext) || positions < 1 ||
        positions > std::numeric_limits<int>::max())
        throw Error({.cause = {NIBBLE_TR("A context of %1 tokens is not possible."), options.context},
                     .remedy = {NIBBLE_TR("Choose one from 1 to %1."), config.maxContext}});
    if (config.headSize > largestHeadSize)
        throw Error({.cause = {NIBBLE_TR("This model's attention heads are %1 values wide; Nibble runs up to %2."),
                               config.headSize, largestHeadSize},
                     .remedy = NIBBLE_TR("Choose another model.")});
    sequenceStride = roundUp(options.context, cacheAlignment);
    cache = {.kvHeads = config.kvHeads, .headSize = config.headSize, .positions = static_cast<int>(positions)};
    batchTokens = std::min(mostBatchTokens, options.context * options.sequences);
    batchOutputs = std::min(batchTokens, options.outputs);

    head = tensors.shape({Role::Head});
    roundsHead = !head.quantized() && !options.exactHead && !backend.exact() && hasQuantizedBlocks(config, tensors);
    if (roundsHead)
        head = symmetricShape(head, headBits, headGroupSize);

    matmulScratchBytes = backend.scratchBytes(head, batchOutputs);
    if (config.tokenWidth > 0)
        matmulScratchBytes =
            std::max(matmulScratchBytes, backend.scratchBytes(tensors.shape({Role::OutOfModel}), batchOutputs));
    for (int layer = 0; layer < config.layers; ++layer)
        matmulScratchBytes =
            std::max(matmulScratchBytes, blockScratchBytes(config, tensors, layer, backend, batchTokens));
}

} // namespace nibble
