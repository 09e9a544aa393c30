#include "core/model/sources.h"

#include "core/base/files.h"
#include "core/base/foreign_file.h"
#include "core/model/model_folder.h"

#include <algorithm>

namespace nibble {
namespace {

namespace fs = std::filesystem;

/// Empty for a large file, and for one that cannot be read.
std::string smallFileContent(const fs::path& file)
try {
    return fs::is_regular_file(file) && fs::file_size(file) < (1 << 16) ? readFile(file) : "";
} catch (const std::exception&) {
    return {};
}

/// The repository that the folder was cloned from, if that was on the hub.
std::vector<std::string> clonedFrom(const fs::path& folder)
{
    const std::string settings = smallFileContent(folder / ".git" / "config");
    for (const std::string_view host : {"//huggingface.co/", "@huggingface.co/", "//hf.co/", "@hf.co:"}) {
        const std::size_t found = settings.find(host);
        if (found == std::string::npos)
            continue;
        const std::size_t start = found + host.size();
        std::string name = settings.substr(start, settings.find_first_of(" \t\r\n", start) - start);
        for (const std::string_view ending : {"/", ".git"})
            name.resize(name.size() - (name.ends_with(ending) ? ending.size() : 0));
        return {name};
    }
    return {};
}

std::vector<std::string> originalOf(const Checkpoint& checkpoint)
{
    const fs::path folder = checkpoint.configFile.parent_path();
    if (folder == checkpoint.folder || ModelFolder(folder).weightsFiles().empty())
        return {};
    return {folder.string()};
}

} // namespace

void offerSources(Checkpoint& checkpoint)
{
    const auto pointer = std::ranges::find_if(checkpoint.findings, [](const Finding& finding) {
        return finding.severity == Severity::Blocker && isGitLfsPointer(smallFileContent(finding.problem.file));
    });
    if (pointer != checkpoint.findings.end())
        pointer->offers.push_back({Offer::Kind::Download, clonedFrom(checkpoint.folder)});
    for (Finding& finding : checkpoint.findings) {
        for (Offer& offer : finding.offers) {
            if (offer.kind == Offer::Kind::Original)
                offer.candidates = originalOf(checkpoint);
        }
    }
}

} // namespace nibble
