#pragma once
#include "core/formats/stored_tensor.h"

// Tensors that are put together from others. Making one reads nothing: the work is done by each call of data().

namespace nibble {

/// Gives `tensor` the elements that lie in `storage`, `strides` elements apart, all of which must be in range.
/// They stay in place if that is row-major order.
void placeStrided(StoredTensor& tensor, const SharedBytes& storage, const Dimensions& strides, std::size_t itemBytes);

/// Of a tensor with two dimensions.
StoredTensor transposed(const StoredTensor& tensor);

/// Row i of the result is row `rows[i]`, which must exist, along the first dimension.
StoredTensor withRows(const StoredTensor& tensor, std::vector<int> rows);

/// Joins matrices of one type along `axis`, 0 or 1. Their other dimension must agree.
StoredTensor concatenated(std::vector<StoredTensor> parts, int axis);

} // namespace nibble
