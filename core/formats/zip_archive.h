#pragma once
#include "core/base/shared_bytes.h"
#include "core/formats/spot_reader.h"

#include <map>
#include <optional>
#include <string_view>

namespace nibble {

/// The entries of a zip or ZIP64 file, in place in its mapping. libzip hands out copies and does not tell where an
/// entry's data lies, so it cannot serve for weights.
class ZipArchive {
public:
    /// Whether the list of entries at the end of a zip file is there.
    static bool hasDirectory(std::span<const std::uint8_t> content);

    /// `content` is the whole of `file`. Throws if it is cut short or its list of entries is damaged.
    ZipArchive(const std::filesystem::path& file, SharedBytes content);

    std::vector<std::string_view> names() const;
    /// Absent if there is no such entry. Throws if it is damaged or compressed. Touches none of its data.
    std::optional<SharedBytes> find(std::string_view name);

private:
    struct Entry {
        std::uint64_t size = 0;
        std::uint64_t header = 0;
        bool stored = false;
    };

    /// Returns where the next record starts.
    std::uint64_t readEntry(std::uint64_t record);
    std::uint64_t number(std::uint64_t offset, std::size_t bytes) const;
    void require(bool sound) const;

    std::filesystem::path m_file;
    SharedBytes m_content;
    SpotReader m_spots;
    std::map<std::string_view, Entry> m_entries;
};

} // namespace nibble
