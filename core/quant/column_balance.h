#pragma once
#include "core/quant/hessian.h"

namespace nibble {

/// A factor for each column of `weights` that makes the matrix easier to round, if its input is divided by the same.
/// A larger column is rounded more finely, until its weights set their groups' scales and coarsen the others.
std::vector<float> balancingFactors(const Matrix& weights, const Hessian& hessian, ThreadPool& pool);

/// Resets the factors that would take a scale of that row of `matrix` beyond the normal range of f16.
void keepRowsDivisible(const Matrix& matrix, std::span<float> factors);

/// Divides each row of a symmetric quantized matrix by its factor.
void divideRows(Matrix& matrix, std::span<const float> factors);

} // namespace nibble
