#pragma once
#include "core/base/progress.h"
#include "core/base/token.h"
#include "core/quant/solver.h"
#include "core/runtime/block.h"
#include "core/runtime/workspace.h"

namespace nibble {

/// What the solver needs to know of a linear layer's inputs.
struct Statistics {
    Table sums; ///< Σ x xᵀ, lower triangle
    Drift drift;
};

/// The calibration text's residuals at one depth, twice: through the float model, and through the partly quantized one.
class Streams {
public:
    Streams(const ModelConfig& config, const TensorSource& tensors, std::span<const std::vector<Token>> sequences,
            Backend& backend);

    /// For the layers that read a half's input. Moves neither stream.
    Statistics observeInner(BlockHalf half, const Block& original, const Progress& progress);

    /// For the layer that ends a half, which `partial` still holds unquantized. The float stream must be past the half,
    /// the quantized one before it.
    Statistics observeClosing(BlockHalf half, const Block& partial, const Progress& progress);

    void advanceFloat(BlockHalf half, const Block& original, const Progress& progress);
    void advanceQuantized(BlockHalf half, const Block& finished, const Progress& progress);

private:
    class Collector;

    /// One sequence in one stream, as [token][width].
    struct State {
        Table residual;
        Table blockInput; ///< only between the halves of a parallel block
    };

    void run(BlockHalf half, const Block& block, const State& state, const BlockObserver& observer = {});
    void advance(std::vector<State>& stream, BlockHalf half, const Block& block, const Progress& progress);

    ModelConfig m_config;
    Backend& m_backend;
    int m_longest;
    Workspace m_workspace;
    std::unique_ptr<Cache> m_cache;
    std::vector<State> m_float;
    std::vector<State> m_quantized;
};

} // namespace nibble
