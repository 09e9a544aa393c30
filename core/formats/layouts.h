#pragma once
#include "core/formats/packed_layer.h"

#include <optional>

// The quantized layouts other than GPTQ's. Each function checks types and shapes, and reads no codes.

namespace nibble {

/// The matrix that the model calls for.
struct LayerSize {
    int rows = 0;
    int columns = 0;
    int statedGroupSize = 0; ///< 0 if unknown; counts only where the tensors allow it
};

using SharedLayer = std::shared_ptr<const PackedLayer>;

/// AWQ's GEMM version: `qweight`, `qzeros` and `scales`.
SharedLayer awqLayer(const StoredTensor& codes, const StoredTensor& zeros, const StoredTensor& scales, LayerSize size);

struct CompressedTensors {
    StoredTensor codes;                 ///< weight_packed
    StoredTensor scales;                ///< weight_scale
    std::optional<StoredTensor> shape;  ///< weight_shape
    std::optional<StoredTensor> zeros;  ///< weight_zero_point
    std::optional<StoredTensor> groups; ///< weight_g_idx
};
/// compressed-tensors' pack-quantized format.
SharedLayer compressedLayer(const CompressedTensors& tensors, LayerSize size);

/// pyllama's `qweight`, with float `zeros` that are already multiplied by the `scales`.
SharedLayer pyllamaLayer(const StoredTensor& codes, const StoredTensor& zeros, const StoredTensor& scales,
                         LayerSize size);

/// Whether these layers from pyllamaLayer() bear the mark of its --groupsize option, which keeps only the scale of
/// each row's last group. Reads a sample of the codes.
bool looksGroupedByPyllama(std::span<const SharedLayer> layers);

/// Lit-Parrot's and Lit-GPT's gptq.int4: `quant_weight`, with whole numbers as float `zeros`.
SharedLayer litLayer(const StoredTensor& codes, const StoredTensor& zeros, const StoredTensor& scales, LayerSize size);

/// AutoGPTQ's tensors as llama2.rs transposes them. Stored column j is input `order[j]`.
SharedLayer llama2rsLayer(const StoredTensor& codes, const StoredTensor& zeros, const StoredTensor& scales,
                          const std::optional<StoredTensor>& order, LayerSize size);

/// Whether a tensor of integers holds each of its own indices once.
bool isPermutation(const StoredTensor& order);

/// llama2.c's signed bytes, with `scales` as [row][group].
SharedLayer llama2cLayer(const StoredTensor& codes, const StoredTensor& scales, LayerSize size);

/// `layer` with each input multiplied by its entry in `inputScales` first. Codes cannot express that, so the result's
/// matrix is dense.
SharedLayer withScaledInputs(SharedLayer layer, const StoredTensor& inputScales, LayerSize size);

} // namespace nibble
