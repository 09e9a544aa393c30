#pragma once
#include "core/base/files.h"
#include "core/quant/block_pipeline.h"
#include "core/quant/text_windows.h"

namespace nibble {

/// How a job's identity lists a file of the original, after its two opening lines.
std::string identityLine(const std::filesystem::path& file, std::uint64_t bytes,
                         std::filesystem::file_time_type written);

/// The work folder of one job: what a stopped or killed run leaves for the next.
class SavedWork {
public:
    /// Makes and locks `folder`, and empties it unless it holds work on a job with the same `identity`.
    SavedWork(const std::filesystem::path& folder, const std::string& identity);
    SavedWork(const SavedWork&) = delete;
    SavedWork& operator=(const SavedWork&) = delete;
    /// Removes the folder unless it holds finished blocks of an unpublished model.
    ~SavedWork();

    const std::filesystem::path& folder() const { return m_folder; }
    static int blocksIn(const std::filesystem::path& folder);

    /// Loading gives nothing for what is missing or damaged; that work is then done again.
    std::optional<Sequences> loadCalibration(int vocabulary) const;
    void saveCalibration(const Sequences& sequences);
    std::optional<FinishedBlock> loadBlock(int layer) const;
    void saveBlock(int layer, const FinishedBlock& block);
    /// Throws if the block is missing.
    QuantizedBlock matrices(int layer) const;
    std::uint64_t savedBytes() const;

    /// An empty folder for the model, which publish() renames; or empties into `output`, if the work lies in that.
    std::filesystem::path newDraft();
    void publish(const std::filesystem::path& output);

private:
    std::filesystem::path m_folder;
    FolderLock m_lock;
    bool m_published = false;
};

} // namespace nibble
