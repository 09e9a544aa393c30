#pragma once
#include <cstdint>
#include <span>

namespace nibble::vulkan {

enum class Shader { Stream, FloatTile, Round, DotTile, MatrixTile, Gram, Norm, Rotate, Attend, Merge };

/// What all shaders' pipelines have room for.
constexpr std::uint32_t mostBindings = 7;
constexpr std::uint32_t mostConstants = 16;

/// SPIR-V. MatrixTile has none if the shader compiler was too old for it.
std::span<const std::uint32_t> shaderCode(Shader shader);

} // namespace nibble::vulkan
