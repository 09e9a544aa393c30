#include "app/services/folder_copy.h"

#include "core/base/files.h"
#include "core/base/system.h"

#include <fstream>
#include <utility>

namespace nibble {

namespace fs = std::filesystem;

namespace {

void copyFile(const fs::path& from, const fs::path& to, const Progress& progress)
{
    const std::uint64_t size = fs::file_size(from);
    std::ifstream input(from, std::ios::binary);
    AtomicFile output(to);
    std::string piece;
    for (std::uint64_t done = 0; done < size; done += piece.size()) {
        progress.report(static_cast<double>(done) / size);
        piece.resize(std::min<std::uint64_t>(size - done, 4 << 20));
        if (!input.read(piece.data(), std::ssize(piece)))
            throw fileError(from,
                            std::make_error_code(input.is_open() ? std::errc::io_error : std::errc::permission_denied));
        output.write(piece);
    }
    output.commit();
    std::error_code unsupported; // by some file systems, which is no reason to give up
    fs::last_write_time(to, fs::last_write_time(from), unsupported);
    fs::permissions(to, fs::status(from).permissions(), unsupported);
}

/// What is left to do once all that can be linked is.
struct CopyPlan {
    std::vector<fs::path> folders;
    std::vector<fs::path> files;
    std::uint64_t bytes = 0;
};

void linkOrPlan(const fs::path& from, const fs::path& to, const fs::path& name, CopyPlan& plan)
{
    if (fs::is_symlink(from / name))
        return fs::copy_symlink(from / name, to / name);
    if (fs::is_directory(from / name)) {
        fs::create_directory(to / name);
        plan.folders.push_back(name);
        for (const fs::directory_entry& entry : fs::directory_iterator(from / name))
            linkOrPlan(from, to, name / entry.path().filename(), plan);
        return;
    }
    std::error_code otherDisk;
    fs::create_hard_link(from / name, to / name, otherDisk);
    if (otherDisk) {
        plan.files.push_back(name);
        plan.bytes += fs::file_size(from / name);
    }
}

} // namespace

std::uint64_t bytesBelow(const fs::path& folder)
{
    std::uint64_t sum = 0;
    std::error_code changing;
    for (fs::recursive_directory_iterator each(folder, changing), end; !changing && each != end;
         each.increment(changing)) {
        std::error_code noFile;
        if (const std::uintmax_t size = each->file_size(noFile); !noFile && !each->is_symlink(noFile))
            sum += size;
    }
    return sum;
}

void copyFolders(const fs::path& from, const fs::path& to, const std::vector<fs::path>& names, const Progress& progress)
{
    CopyPlan plan;
    for (const fs::path& name : names)
        linkOrPlan(from, to, name, plan);
    requireDiskSpace(to, plan.bytes);
    const double total = std::max<double>(1, plan.bytes);
    std::uint64_t done = 0;
    for (const fs::path& file : plan.files) {
        const std::uint64_t before = std::exchange(done, done + fs::file_size(from / file));
        copyFile(from / file, to / file, progress.part(before / total, done / total));
    }
    for (const fs::path& folder : plan.folders)
        flushToDisk(to / folder);
    flushToDisk(to);
    flushToDisk(to.parent_path());
    progress.report(1);
}

} // namespace nibble
