#pragma once

namespace nibble {

/// Such as "0.1.0".
const char* version();

} // namespace nibble
