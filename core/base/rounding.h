#pragma once
#include <cstdint>

namespace nibble {

template <typename Integer>
constexpr Integer divideUp(Integer value, Integer step)
{
    return (value + step - 1) / step;
}

template <typename Integer>
constexpr Integer roundUp(Integer value, Integer step)
{
    return divideUp(value, step) * step;
}

constexpr std::uint64_t lessOrZero(std::uint64_t value, std::uint64_t taken)
{
    return value > taken ? value - taken : 0;
}

} // namespace nibble
