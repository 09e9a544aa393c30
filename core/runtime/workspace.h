#pragma once
#include "core/runtime/rotary.h"

namespace nibble {

/// The activations of one step, shared by all blocks.
class Workspace {
public:
    Workspace(const ModelConfig& config, Backend& backend, int mostTokens);

    static std::uint64_t bytes(const ModelConfig& config, const BackendSizes& sizes, int mostTokens);
    static std::uint64_t floatsPerToken(const ModelConfig& config);
    /// The most floats that one token takes in any of the buffers.
    static int widest(const ModelConfig& config);

    /// Sets the positions of the next step's tokens.
    void beginStep(std::span<const Segment> segments);
    std::span<const Segment> segments() const { return m_segments; }
    int tokens() const { return m_tokens; }
    const Rotary& rotary(bool windowed) const { return windowed && m_windowRotary ? *m_windowRotary : m_rotary; }

    std::unique_ptr<Buffer> residual;
    std::unique_ptr<Buffer> normed; ///< a half's input, and then its output if that is to be normed
    std::unique_ptr<Buffer> queries;
    std::unique_ptr<Buffer> keys;
    std::unique_ptr<Buffer> values;
    std::unique_ptr<Buffer> inner;      ///< the input of a half's last layer
    std::unique_ptr<Buffer> blockInput; ///< the residual before the first half; null if the halves are serial

private:
    Rotary m_rotary;
    std::optional<Rotary> m_windowRotary;
    std::vector<Segment> m_segments;
    int m_tokens = 0;
};

} // namespace nibble
