#pragma once
#include "core/runtime/loaded_tensor.h"

#include <array>
#include <functional>

namespace nibble {

class Workspace;

/// Each half of a block runs its inner layers on the residual, and adds its last layer's output to it.
enum class BlockHalf { Mixer, FeedForward };

/// The linear layers of a half that read its input.
std::span<const Role> innerRoles(const ModelConfig& config, BlockHalf half);
/// The linear layer that ends a half.
Role closingRole(BlockHalf half);

/// Sees the input of the linear layers that start with `role`, before they run. Returning false ends the run there.
using BlockObserver = std::function<bool(Role role, const Buffer& input)>;

/// One layer's weights on a back end.
class Block {
public:
    Block(const ModelConfig& config, const TensorSource& tensors, int layer, Backend& backend);

    static std::uint64_t bytes(const ModelConfig& config, const TensorSource& tensors, int layer,
                               const BackendSizes& sizes);

    void replace(Role role, const Matrix& matrix);

    /// Advances the workspace's residual through one half, for the step that the workspace was last given.
    void run(BlockHalf half, Workspace& workspace, Cache& cache, const BlockObserver& observer = {}) const;

private:
    const LoadedTensor& tensor(Role role) const { return m_tensors[static_cast<std::size_t>(role)]; }
    const Buffer* inputOf(BlockHalf half, Workspace& workspace) const;
    void normHeads(Role role, Buffer* values, int heads, int tokens) const;
    void mix(const Buffer* input, Workspace& workspace, Cache& cache) const;
    void feedForward(const Buffer* input, Workspace& workspace) const;
    void close(BlockHalf half, Workspace& workspace) const;

    ModelConfig m_config;
    LayerConfig m_layer;
    Backend* m_backend;
    std::array<LoadedTensor, roleCount> m_tensors;
};

} // namespace nibble
