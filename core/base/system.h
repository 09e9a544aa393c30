#pragma once
#include <cstdint>
#include <filesystem>
#include <string>

namespace nibble {

struct SystemMemory {
    std::uint64_t totalBytes = 0;
    std::uint64_t freeBytes = 0; ///< what a program could take without swapping
};

/// RAM, within a container's limit where there is one.
SystemMemory systemMemory();

/// Physical cores that this process may use: the default thread count.
int usableCores();

/// The processor's marketing name.
std::string processorName();

/// Whether the process at the other end of a local socket belongs to this user.
bool peerIsThisUser(int socket);

/// Waits until all that was written to `file` would survive a power cut.
void flushToDisk(const std::filesystem::path& file);

} // namespace nibble
