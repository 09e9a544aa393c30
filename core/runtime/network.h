#pragma once
#include "core/base/progress.h"
#include "core/runtime/block.h"
#include "core/runtime/load_layout.h"
#include "core/runtime/placement.h"
#include "core/runtime/workspace.h"

namespace nibble {

/// All that a model holds on its back ends: residuals in, logits out.
class Network {
public:
    /// The back ends and `config` must outlive it; `tensors` need not.
    Network(const ModelConfig& config, const TensorSource& tensors, const Placement& placement,
            const LoadOptions& options, const Progress& progress);

    int batchTokens() const { return m_batchTokens; }
    int sequenceStride() const { return m_sequenceStride; }
    const Backend& device() const { return m_stages.back().backend; }

    /// Runs one batch through the layers. `residuals` is overwritten.
    void run(std::span<const Segment> segments, std::span<float> residuals, const Progress& progress);
    /// The logits of the last `outputs[i]` tokens of that batch's segment i, before any cap.
    void readLogits(std::span<const int> outputs, std::span<float> logits);

private:
    /// Neighbouring layers on one back end.
    struct Stage {
        Backend& backend;
        Workspace workspace;
        std::shared_ptr<void> scratch;
        std::vector<Block> blocks;
        std::vector<std::unique_ptr<Cache>> caches;
    };

    void loadStage(const LoadLayout& layout, Backend& backend, LayerRange layers, std::uint64_t leastScratch,
                   const Progress& progress);
    void loadHead(const LoadLayout& layout, Backend& backend);

    const ModelConfig& m_config;
    int m_batchTokens = 0;
    int m_sequenceStride = 0;
    std::vector<Stage> m_stages;
    LoadedTensor m_finalNorm;
    LoadedTensor m_outOfModel;
    std::unique_ptr<Weights> m_head;
    std::unique_ptr<Buffer> m_logits;
};

/// Applies the model's cap, if it has one.
void capLogits(const ModelConfig& config, std::span<float> logits);

} // namespace nibble
