#pragma once
#include "core/formats/stored_tensor.h"

#include <array>

namespace nibble {

/// The format's names for ElementType's values, in their order.
constexpr std::array<std::string_view, 5> safetensorsTypeNames{"F32", "F16", "BF16", "I32", "I64"};

/// Whether `content` starts as a safetensors file does. It may still be incomplete.
bool isSafetensors(std::span<const std::uint8_t> content);

/// `content` is the whole of `file`, and isSafetensors(). Touches only the header.
TensorTable readSafetensors(const std::filesystem::path& file, const SharedBytes& content);

} // namespace nibble
