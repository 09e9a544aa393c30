#pragma once
#include "core/formats/safetensors_writer.h"

namespace nibble {

/// Whether the codes and the zero points of such a matrix fill whole words.
bool fitsGptqWords(const MatrixShape& shape);

/// Appends the tensors that writeGptqLayer() writes in place of `layerName`.weight.
void planGptqLayer(std::vector<PlannedTensor>& plan, const std::string& layerName, const MatrixShape& shape);

/// Writes a symmetric matrix with f16 scales and no column order, its zero points as ZeroCoding::MinusOne.
void writeGptqLayer(SafetensorsWriter& writer, const Matrix& matrix);

} // namespace nibble
