#pragma once
#include "core/formats/stored_tensor.h"

#include <optional>

namespace nibble {

/// A model.bin of llama2.c or llama2.rs: seven sizes, and then unnamed tensors in a fixed order.
struct Llama2File {
    int width = 0;
    int feedForwardWidth = 0;
    int layers = 0;
    int heads = 0;
    int kvHeads = 0;
    int vocabulary = 0;
    int context = 0;
    bool tiedHead = false;
    float normEpsilon = 1e-5F;

    int misstatedVocabulary = 0; ///< the header's, if the file holds another
    bool fromRust = false;       ///< llama2.rs: 4-bit layers, in Hugging Face's RoPE order; llama2.c has Meta's
    int groupSize = 0;           ///< 0 if dense. llama2.c's groups run through a matrix, across the ends of its rows.

    /// By Hugging Face's layer names, with the endings .weight; or .codes4, .zeros, .scales and .perm; or .codes8 and
    /// .scales, the latter with one dimension.
    TensorTable tensors;
};

/// Absent unless the file starts as these do. What they do not state is worked out from the length, and it throws if
/// that fits no layout or more than one.
std::optional<Llama2File> readLlama2File(const std::filesystem::path& file);

} // namespace nibble
