#include "gpu/shared/driver.h"

namespace nibble::gpu {

bool Command::conflictsWith(const Command& other) const
{
    for (unsigned own = 0; own < rangeCount; ++own)
        for (unsigned theirs = 0; theirs < other.rangeCount; ++theirs) {
            const Range &first = ranges[own], &second = other.ranges[theirs];
            if (((written >> own | other.written >> theirs) & 1) != 0 && first.buffer == second.buffer &&
                first.offset < second.offset + second.bytes && second.offset < first.offset + first.bytes)
                return true;
        }
    return false;
}

} // namespace nibble::gpu
