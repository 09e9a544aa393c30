#pragma once
#include "core/compute/backend.h"
#include "core/runtime/model_config.h"

namespace nibble {

/// The activations of one step, shared by all blocks.
class Workspace {
public:
    Workspace(const ModelConfig& config, Backend& backend, int mostTokens);

    static std::uint64_t bytes(const ModelConfig& config, int mostTokens);

    /// Sets the positions of the next step's tokens.
    void beginStep(std::span<const Segment> segments);
    std::span<const Segment> segments() const { return m_segments; }
    int tokens() const { return m_tokens; }

    std::unique_ptr<Buffer> residual;
    std::unique_ptr<Buffer> normed;
    std::unique_ptr<Buffer> queries;
    std::unique_ptr<Buffer> keys;
    std::unique_ptr<Buffer> values;
    std::unique_ptr<Buffer> inner; ///< the input of a half's last layer
    std::unique_ptr<Buffer> rotations;

private:
    Backend& m_backend;
    std::vector<float> m_frequencies;
    std::vector<float> m_rotations;
    std::vector<Segment> m_segments;
    int m_tokens = 0;
};

} // namespace nibble
