#pragma once
#include <filesystem>
#include <string>
#include <vector>

namespace nibble {

/// Where a model's files are, found from whatever the user picked: the folder, a file in it, or its hub cache entry.
class ModelFolder {
public:
    /// Throws if either does not exist. `base`, if given, supplies the files that the model's own folder lacks.
    explicit ModelFolder(const std::filesystem::path& picked, const std::filesystem::path& base = {});

    const std::filesystem::path& path() const { return m_path; }
    /// Empty if a folder was picked.
    const std::filesystem::path& pickedFile() const { return m_pickedFile; }
    std::string name() const;

    /// The folder's own files with this ending, sorted.
    std::vector<std::filesystem::path> filesEndingIn(std::string_view ending) const;
    /// In the folder, then in the base, the files of these names that exist. A broken link counts.
    std::vector<std::filesystem::path> findAll(std::initializer_list<const char*> names) const;
    /// The first of those, or an empty path.
    std::filesystem::path find(const char* name) const;
    /// A folder inside this one that holds a model, or an empty path.
    std::filesystem::path modelInside() const;

private:
    std::filesystem::path m_path;
    std::filesystem::path m_pickedFile;
    std::filesystem::path m_base;
    std::vector<std::filesystem::path> m_entries;
};

} // namespace nibble
