#pragma once
#include "core/base/error.h"

namespace nibble {

enum class Severity {
    Blocker, ///< the model cannot be used
    Warning, ///< it works; the finding says what Nibble did instead, or what to expect
    Passed,
};

struct Finding {
    Severity severity = Severity::Passed;
    Message title; ///< a few plain words; for a passed check, its name
    Problem problem;
};

} // namespace nibble
