#include "app/services/load_mark.h"

#include "core/base/files.h"

#include <fstream>

namespace nibble {
namespace {

void removeMark(const std::filesystem::path& file)
{
    std::error_code ignored;
    std::filesystem::remove(file, ignored);
}

} // namespace

LoadMark::LoadMark(std::filesystem::path file, Id versionId, bool onGpu) : m_file(std::move(file))
{
    try {
        writeFileAtomically(m_file, std::to_string(versionId) + (onGpu ? " gpu\n" : " cpu\n"));
    } catch (const Error&) {
        removeMark(m_file); // an older mark would blame the wrong model
    }
}

LoadMark::~LoadMark()
{
    removeMark(m_file);
}

std::optional<CrashedLoad> LoadMark::take(const std::filesystem::path& file)
{
    Id versionId = 0;
    std::string device;
    const bool whole = static_cast<bool>(std::ifstream(file) >> versionId >> device);
    removeMark(file);
    return whole ? std::optional(CrashedLoad{versionId, device == "gpu"}) : std::nullopt;
}

} // namespace nibble
