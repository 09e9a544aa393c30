#include "core/model/model_folder.h"

#include "core/base/files.h"

#include <algorithm>

namespace nibble {
namespace {

namespace fs = std::filesystem;

/// Leaves out hidden entries, such as the "._" twins that macOS writes.
std::vector<fs::path> listFolder(const fs::path& folder)
{
    std::vector<fs::path> entries;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (!entry.path().filename().string().starts_with('.'))
            entries.push_back(entry.path());
    }
    std::sort(entries.begin(), entries.end());
    return entries;
}

/// Follows no link: in the hub's cache, a file's siblings lie beside the link, not beside its target.
fs::path existingPath(const fs::path& picked)
{
    std::error_code code = std::make_error_code(std::errc::no_such_file_or_directory);
    if (picked.empty() || !fs::exists(fs::status(picked, code)))
        throw fileError(picked, code);
    fs::path path;
    for (const fs::path& part : fs::absolute(picked)) // ".." after a link leads to its target's parent
        path = part == ".." && fs::is_symlink(path) ? fs::canonical(path).parent_path() : path / part;
    path = path.lexically_normal();
    return path.has_filename() ? path : path.parent_path();
}

/// Steps from a repository in the hub's cache to its current snapshot.
fs::path enterSnapshot(const fs::path& folder)
{
    const fs::path root = folder.filename() == "snapshots" ? folder.parent_path() : folder;
    if (!fs::is_directory(root / "snapshots") || fs::exists(folder / "config.json"))
        return folder;
    const std::vector<fs::path> snapshots = listFolder(root / "snapshots");
    const std::string main = fs::is_regular_file(root / "refs" / "main") ? readFile(root / "refs" / "main") : "";
    for (const fs::path& snapshot : snapshots) {
        if (snapshots.size() == 1 || snapshot.filename() == main.substr(0, main.find_first_of(" \r\n")))
            return snapshot;
    }
    return root / "snapshots";
}

fs::path folderOf(const fs::path& path)
{
    return fs::is_directory(path) ? enterSnapshot(path) : path.parent_path();
}

} // namespace

ModelFolder::ModelFolder(const fs::path& picked, const fs::path& base)
{
    const fs::path path = existingPath(picked);
    m_path = folderOf(path);
    if (!fs::is_directory(path))
        m_pickedFile = path;
    if (!base.empty())
        m_base = folderOf(existingPath(base));
    m_entries = listFolder(m_path);
}

std::string ModelFolder::name() const
{
    if (m_path.parent_path().filename() != "snapshots")
        return m_path.filename().string();
    const std::string repository = m_path.parent_path().parent_path().filename().string(); // models--OWNER--NAME
    const std::size_t lastSeparator = repository.rfind("--");
    return lastSeparator == std::string::npos ? repository : repository.substr(lastSeparator + 2);
}

std::vector<fs::path> ModelFolder::filesEndingIn(std::string_view ending) const
{
    std::vector<fs::path> files;
    for (const fs::path& entry : m_entries) {
        if (entry.filename().string().ends_with(ending))
            files.push_back(entry);
    }
    return files;
}

std::vector<fs::path> ModelFolder::findAll(std::initializer_list<const char*> names) const
{
    std::vector<fs::path> files;
    for (const fs::path& folder : {m_path, m_base}) {
        for (const char* name : names) {
            std::error_code unreadable;
            if (!folder.empty() && fs::exists(fs::symlink_status(folder / name, unreadable)))
                files.push_back(folder / name);
        }
    }
    return files;
}

fs::path ModelFolder::find(const char* name) const
{
    const std::vector<fs::path> files = findAll({name});
    return files.empty() ? fs::path() : files.front();
}

fs::path ModelFolder::modelInside() const
{
    for (const fs::path& entry : m_entries) {
        std::error_code unreadable;
        if (fs::exists(entry / "config.json", unreadable))
            return entry;
    }
    return {};
}

} // namespace nibble
