#pragma once
#include "core/formats/stored_tensor.h"

namespace nibble {

/// Whether `content` starts as a zip file or as the stream that torch.save() wrote before version 1.6.
bool mayBePyTorchFile(std::span<const std::uint8_t> content);

/// `content` is the whole of `file`, and mayBePyTorchFile(). Touches no tensor's data.
TensorTable readPyTorchFile(const std::filesystem::path& file, const SharedBytes& content);

} // namespace nibble
