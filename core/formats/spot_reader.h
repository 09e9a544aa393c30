#pragma once
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

namespace nibble {

/// Reads a few bytes here and there in a large file. Touching them in its mapping would bring in the weights around
/// each spot too.
class SpotReader {
public:
    explicit SpotReader(std::filesystem::path file);

    /// Throws unless all of `bytes` can be filled.
    void read(std::uint64_t offset, std::span<std::uint8_t> bytes);

private:
    std::filesystem::path m_file;
    std::shared_ptr<std::streambuf> m_stream;
};

} // namespace nibble
