#pragma once
#include "core/compute/matrix.h"

namespace nibble {

/// What a tensor does, whatever a file calls it.
enum class Role {
    Embedding,
    FinalNorm,
    Head,
    MixerNorm,
    Query,
    Key,
    Value,
    Output,
    FeedForwardNorm,
    Gate,
    Up,
    Down,
    QueryNorm,
    KeyNorm,
    MixerOutputNorm,
    FeedForwardOutputNorm,
    Positions,
    IntoModel,
    OutOfModel,
};

constexpr std::size_t roleCount = static_cast<std::size_t>(Role::OutOfModel) + 1;

struct TensorId {
    Role role = Role::Embedding;
    int layer = -1; ///< -1 outside the blocks

    auto operator<=>(const TensorId&) const = default;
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
    /// Of a linear layer or a norm; empty where the ModelConfig has none.
    virtual std::vector<float> bias(TensorId id) const = 0;
};

} // namespace nibble
