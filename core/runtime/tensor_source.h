#pragma once
#include "core/compute/matrix.h"

#include <array>

namespace nibble {

/// What a tensor does, whatever a file calls it.
enum class Role { Embedding, FinalNorm, Head, MixerNorm, Query, Key, Value, Output, FeedForwardNorm, Gate, Up, Down };

/// The linear layers of a block, in the order that they run.
inline constexpr std::array<Role, 7> linearRoles{Role::Query, Role::Key, Role::Value, Role::Output,
                                                 Role::Gate,  Role::Up,  Role::Down};

struct TensorId {
    Role role = Role::Embedding;
    int layer = -1; ///< -1 outside the blocks
};

/// A model's weights, read when asked for. Shapes agree with the model's ModelConfig. Safe to share between threads.
class TensorSource {
public:
    virtual ~TensorSource() = default;

    /// Equals matrix(id).shape, but reads no codes or dense values. A tied Head is the Embedding.
    virtual MatrixShape shape(TensorId id) const = 0;
    /// Dense data points into the mapped file.
    virtual Matrix matrix(TensorId id) const = 0;
    virtual std::vector<float> normWeight(TensorId id) const = 0;
    /// Of a block's linear layer; empty where the ModelConfig has none.
    virtual std::vector<float> bias(TensorId id) const = 0;
};

} // namespace nibble
