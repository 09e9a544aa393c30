#pragma once
#include <atomic>
#include <cstdint>

namespace nibble::testing {

/// What the stand-in Vulkan loader has counted in this process, and the failures that it is to make.
struct ShimState {
    std::atomic<int> submissions = 0;
    std::atomic<int> waits = 0;
    std::atomic<int> recordings = 0;
    std::atomic<int> dispatches = 0; ///< that were submitted
    std::atomic<int> allocations = 0;
    std::atomic<int> devices = 0;             ///< that are open
    std::atomic<std::uint64_t> liveBytes = 0; ///< without the staging buffer, which a real driver keeps in RAM
    std::atomic<std::uint64_t> peakBytes = 0;

    std::atomic<int> submissionsUntilLoss = 0; ///< counts down; the one that reaches 0 loses the device
    std::atomic<int> lossesEvery = 0;          ///< and then the count starts again from this
    std::atomic<bool> waitsTimeOut = false;
    std::atomic<std::uint64_t> realBytes = ~std::uint64_t{0}; ///< an allocation that goes beyond this fails
};

} // namespace nibble::testing
