#pragma once
#include "app/services/id.h"

#include <filesystem>
#include <optional>

namespace nibble {

struct CrashedLoad {
    Id versionId = 0;
    bool onGpu = false;
};

/// A file that exists only while a model loads, so that the next start can tell that Nibble died in a load.
/// It waits for the disk, and never throws: a full disk must not keep a model from loading.
class LoadMark {
public:
    LoadMark(std::filesystem::path file, Id versionId, bool onGpu);
    LoadMark(const LoadMark&) = delete;
    LoadMark& operator=(const LoadMark&) = delete;
    ~LoadMark();

    /// Reads and removes a mark that an earlier run left.
    static std::optional<CrashedLoad> take(const std::filesystem::path& file);

private:
    std::filesystem::path m_file;
};

} // namespace nibble
