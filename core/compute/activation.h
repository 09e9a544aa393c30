#pragma once

namespace nibble {

enum class Activation { Silu, Gelu, GeluTanh, Relu };

} // namespace nibble
