#pragma once
#include <cstdint>

namespace nibble::emulator {

/// What the emulated runtime has counted in this process, and the failure that it is to make.
struct EmulatorState {
    int launches = 0; ///< by the host, one by one
    int graphLaunches = 0;
    int kernelRuns = 0; ///< of either kind
    int allocations = 0;
    int resets = 0;
    std::uint64_t liveBytes = 0;
    int stickyError = 0; ///< every call answers with it, until the device is reset
};

} // namespace nibble::emulator
