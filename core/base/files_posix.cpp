#include "core/base/files.h"

#include <array>
#include <cerrno>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace nibble {
namespace {

Error lastError(const std::filesystem::path& file)
{
    const int code = errno == EDQUOT ? ENOSPC : errno;
    return fileError(file, {code, std::generic_category()});
}

struct OpenFile {
    OpenFile(const std::filesystem::path& file, int flags) : handle(::open(file.c_str(), O_RDONLY | O_CLOEXEC | flags))
    {
        if (handle < 0)
            throw lastError(file);
    }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() { ::close(handle); }

    int handle;
};

struct Unmapper {
    void operator()(void* address) const { ::munmap(address, size); }
    std::size_t size;
};

} // namespace

SharedBytes mapFile(const std::filesystem::path& file)
{
    const OpenFile input(file, O_NONBLOCK); // opening a named pipe would otherwise wait for a writer
    struct stat status{};
    if (::fstat(input.handle, &status) != 0)
        throw lastError(file);
    if (S_ISDIR(status.st_mode))
        throw fileError(file, std::make_error_code(std::errc::is_a_directory));
    if (!S_ISREG(status.st_mode))
        throw Error(
            {.file = file, .cause = NIBBLE_TR("It is not a regular file."), .remedy = NIBBLE_TR("Choose a file.")});
    const auto size = static_cast<std::size_t>(status.st_size);
    if (size == 0)
        return {};
    void* address = ::mmap(nullptr, size, PROT_READ, MAP_SHARED, input.handle, 0);
    if (address == MAP_FAILED)
        throw lastError(file);
    return {std::shared_ptr<void>(address, Unmapper{size}), {static_cast<const std::uint8_t*>(address), size}};
}

void releasePages(const SharedBytes& bytes)
{
    if (!std::get_deleter<Unmapper>(bytes.owner()))
        return;
    const std::size_t intoPage = reinterpret_cast<std::uintptr_t>(bytes.data()) % ::sysconf(_SC_PAGESIZE);
    ::madvise(const_cast<std::uint8_t*>(bytes.data()) - intoPage, bytes.size() + intoPage, MADV_DONTNEED);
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

FolderLock::FolderLock(const std::filesystem::path& folder)
{
    OpenFile opened(folder, O_DIRECTORY);
    // Any other failure means a file system without locks, which is no reason to refuse the work.
    if (::flock(opened.handle, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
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
