#pragma once
#include "core/compute/backend.h"

namespace nibble {

struct SelfTestResult {
    int checks = 0;
    std::vector<std::string> failures; ///< one line each: the operation, the case, and how far off it was
};

/// Compares every operation of `tested` with the exact back end `reference`, over every kind of Matrix.
SelfTestResult runSelfTest(Backend& tested, Backend& reference);

/// Checks that each token's result is the same, bit for bit, in one large batch on `first` and in smaller batches on
/// `second`: two instances of one back end with different thread counts.
SelfTestResult runInvarianceTest(Backend& first, Backend& second);

} // namespace nibble
