#pragma once
#include <cstdint>

namespace nibble {

using Token = std::int32_t;

} // namespace nibble
