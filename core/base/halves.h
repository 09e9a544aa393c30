#pragma once
#include <bit>
#include <cstdint>

namespace nibble {

constexpr float largestHalf = 65504.0F;

inline float bfloatToFloat(std::uint16_t bits)
{
    return std::bit_cast<float>(std::uint32_t{bits} << 16);
}

inline float halfToFloat(std::uint16_t bits)
{
    const std::uint32_t sign = (std::uint32_t{bits} & 0x8000U) << 16;
    const std::uint32_t rest = (std::uint32_t{bits} & 0x7FFFU) << 13;
    // The product moves the exponent to a float's bias, and normalises subnormal halves on the way.
    const float finite = std::bit_cast<float>(rest) * 0x1p112F;
    return std::bit_cast<float>(sign |
                                (rest >= 0x0F800000U ? rest | 0x7F800000U : std::bit_cast<std::uint32_t>(finite)));
}

/// Rounds to nearest, ties to even; values beyond the range become infinite.
inline std::uint16_t floatToHalf(float value)
{
    const auto bits = std::bit_cast<std::uint32_t>(value);
    const std::uint32_t sign = (bits >> 16) & 0x8000U;
    const std::uint32_t size = bits & 0x7FFFFFFFU;
    std::uint32_t half = 0;
    if (size >= 0x47800000U)
        half = size > 0x7F800000U ? 0x7E00U : 0x7C00U;
    else if (size < 0x38800000U) // subnormal: at 0.5 a float's last bit is worth 2^-24, so the sum does the rounding
        half = std::bit_cast<std::uint32_t>(std::bit_cast<float>(size) + 0.5F) - 0x3F000000U;
    else
        half = (size - 0x38000000U + 0xFFFU + ((size >> 13) & 1U)) >> 13;
    return static_cast<std::uint16_t>(sign | half);
}

inline float roundToHalf(float value)
{
    return halfToFloat(floatToHalf(value));
}

} // namespace nibble
