#pragma once
#include "core/formats/stored_tensor.h"

namespace nibble {

/// Whether `content` starts as a safetensors file does. It may still be incomplete.
bool isSafetensors(std::span<const std::uint8_t> content);

/// `content` is the whole of `file`, and isSafetensors(). Touches only the header.
TensorTable readSafetensors(const std::filesystem::path& file, const SharedBytes& content);

} // namespace nibble
