#pragma once
#include "core/base/error.h"

namespace nibble::posix {

/// What errno says about `file`.
Error lastError(const std::filesystem::path& file);

/// A handle for reading.
struct OpenFile {
    OpenFile(const std::filesystem::path& file, int flags);
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile();

    int handle;
};

} // namespace nibble::posix
