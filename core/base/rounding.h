#pragma once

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

} // namespace nibble
