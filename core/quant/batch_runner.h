#pragma once
#include "core/quant/table.h"
#include "core/quant/text_windows.h"
#include "core/runtime/block.h"
#include "core/runtime/workspace.h"

namespace nibble {

/// One batch of text at one depth of a model, as [token][width].
struct BatchState {
    Table residual;
    Table blockInput; ///< only between the halves of a parallel block
};

/// Takes a text through single blocks, in batches of whole sequences.
class BatchRunner {
public:
    BatchRunner(const ModelConfig& config, Sequences sequences, Backend& backend);

    /// The most tokens in a batch, if no sequence is longer than `context`.
    static int batchTokens(int context);

    const ModelConfig& config() const { return m_config; }
    Backend& backend() const { return m_backend; }
    int mostTokens() const { return m_mostTokens; }
    int batches() const { return static_cast<int>(m_batches.size()); }
    std::span<const Segment> segments(int batch) const { return m_batches[batch].segments; }
    std::span<const std::vector<Token>> sequences(int batch) const;

    /// Returns the buffer that holds the new residual, unless the observer ended the run.
    const Buffer& run(BlockHalf half, const Block& block, int batch, const BatchState& state,
                      const BlockObserver& observer = {});
    /// Of the last run through attention, turned to their positions.
    const Buffer& queries() const { return *m_workspace.queries; }

private:
    struct Batch {
        std::size_t firstSequence = 0;
        std::vector<Segment> segments;
    };

    ModelConfig m_config;
    Sequences m_sequences;
    Backend& m_backend;
    int m_mostTokens;
    std::vector<Batch> m_batches;
    Workspace m_workspace;
    std::unique_ptr<Cache> m_cache;
};

} // namespace nibble
