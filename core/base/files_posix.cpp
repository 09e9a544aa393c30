#include "core/base/files.h"

#include "core/base/posix.h"

#include <array>
#include <cerrno>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace nibble {

using posix::lastError;
using posix::OpenFile;

Error posix::lastError(const std::filesystem::path& file)
{
    const int code = errno == EDQUOT ? ENOSPC : errno;
    return fileError(file, {code, std::generic_category()});
}

OpenFile::OpenFile(const std::filesystem::path& file, int flags)
    : handle(::open(file.c_str(), O_RDONLY | O_CLOEXEC | flags))
{
    if (handle < 0)
        throw lastError(file);
}

OpenFile::~OpenFile()
{
    ::close(handle);
}

std::string readFile(const std::filesystem::path& file)
{
    const OpenFile input(file, 0);
    std::string text;
    std::array<char, 65536> chunk{};
    while (const ssize_t count = ::read(input.handle, chunk.data(), chunk.size())) {
        if (count > 0)
            text.append(chunk.data(), static_cast<std::size_t>(count));
        else if (errno != EINTR)
            throw lastError(file);
    }
    return text;
}

AtomicFile::AtomicFile(std::filesystem::path target)
    : m_target(std::move(target)), m_draft(m_target.string() + ".draft"),
      m_handle(::open(m_draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666))
{
    if (m_handle < 0)
        throw lastError(m_target);
}

AtomicFile::~AtomicFile()
{
    if (m_handle < 0)
        return;
    ::close(m_handle);
    ::unlink(m_draft.c_str());
}

void AtomicFile::write(std::span<const std::uint8_t> bytes)
{
    while (!bytes.empty()) {
        const ssize_t count = ::write(m_handle, bytes.data(), bytes.size());
        if (count >= 0)
            bytes = bytes.subspan(static_cast<std::size_t>(count));
        else if (errno != EINTR)
            throw lastError(m_target);
    }
}

void AtomicFile::commit()
{
    if (::fsync(m_handle) != 0 || ::rename(m_draft.c_str(), m_target.c_str()) != 0)
        throw lastError(m_target);
    ::close(std::exchange(m_handle, -1));
}

FolderLock::FolderLock(const std::filesystem::path& folder, Kind kind)
{
    OpenFile opened(folder, O_DIRECTORY);
    // Any other failure means a file system without locks, which is no reason to refuse the work.
    if (::flock(opened.handle, (kind == Kind::Shared ? LOCK_SH : LOCK_EX) | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        throw Error({.file = folder,
                     .cause = NIBBLE_TR("Another Nibble job is working in this folder."),
                     .remedy = NIBBLE_TR("Wait for that job, or cancel it.")});
    m_handle = std::exchange(opened.handle, -1);
}

FolderLock::~FolderLock()
{
    ::close(m_handle);
}

} // namespace nibble
