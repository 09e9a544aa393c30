#pragma once
#include "core/compute/backend.h"
#include "core/runtime/model_config.h"
#include "core/runtime/tensor_source.h"

#include <functional>

namespace nibble {

class Workspace;

/// Each half of a block norms the residual, runs its inner layers, and adds its last layer's output to the residual.
enum class BlockHalf { Mixer, FeedForward };

/// The linear layers of a half that read its normed input.
std::span<const Role> innerRoles(BlockHalf half);
/// The linear layer that ends a half.
Role closingRole(BlockHalf half);

/// Sees the input of the linear layers that start with `role`, before they run. Returning false ends the run there.
using BlockObserver = std::function<bool(Role role, const Buffer& input)>;

/// One layer's weights on a back end.
class Block {
public:
    Block(const ModelConfig& config, const TensorSource& tensors, int layer, Backend& backend);

    static std::uint64_t bytes(const ModelConfig& config, const TensorSource& tensors, int layer,
                               const Backend& backend);

    void replace(Role role, const Matrix& matrix);

    /// Advances the workspace's residual through one half, for the step that the workspace was last given.
    void run(BlockHalf half, Workspace& workspace, Cache& cache, const BlockObserver& observer = {}) const;

private:
    struct Linear {
        std::unique_ptr<Weights> weights;
        std::unique_ptr<Buffer> bias;
    };

    Projection projection(Role role, Buffer* output) const;
    void mix(Workspace& workspace, Cache& cache) const;

    ModelConfig m_config;
    Backend* m_backend;
    std::array<std::unique_ptr<Buffer>, 2> m_norms;
    std::array<Linear, linearRoles.size()> m_linears;
};

/// Uploads a matrix and lets go of the file pages that it came from.
std::unique_ptr<Weights> loadWeights(Backend& backend, const Matrix& matrix);

} // namespace nibble
