#pragma once
#include "core/quant/table.h"

#include <optional>

namespace nibble {

/// The upper triangular U with UᵀU = A⁻¹, from the lower triangle of A. None unless A is positive definite.
std::optional<Table> inverseFactor(TableView<const float> lower);

/// Replaces `values` by A⁻¹ values, from the lower triangle of A, row-major.
/// Returns false unless A is positive definite.
bool solveInPlace(std::span<const double> lower, std::span<double> values);

} // namespace nibble
