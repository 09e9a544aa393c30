#pragma once
#include "gpu/shared/kernel.h"

#include <span>

namespace nibble::vulkan {

using gpu::Shader;

/// SPIR-V. MatrixTile has none if the shader compiler was too old for it.
std::span<const std::uint32_t> shaderCode(Shader shader);

} // namespace nibble::vulkan
