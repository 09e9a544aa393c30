#pragma once
#include "core/runtime/tensor_source.h"

#include <string>
#include <string_view>

namespace nibble {

/// When a group of linear layers has biases: as a key in config.json says, where the family has such a key.
struct BiasRule {
    const char* key = nullptr;
    bool byDefault = false;
};

/// One kind of model. The defaults are Llama's, so a row says only how it differs.
struct Family {
    std::string_view modelType;    ///< `model_type` in config.json
    std::string_view architecture; ///< in `architectures`, for a config with no `model_type`
    std::string_view title;

    // What applies where config.json is silent.
    double normEpsilon = 1e-6;
    double ropeTheta = 1e4;
    int maxContext = 2048;
    bool tiedHead = false;
    BiasRule qkvBias = {"attention_bias"};
    BiasRule outputBias = {"attention_bias"};
    BiasRule feedForwardBias = {"mlp_bias"};

    std::string_view prefix = "model."; ///< of every tensor but the head
    std::string_view blockPrefix = "layers.";
    /// In the order of Role.
    std::array<std::string_view, 12> names = {"embed_tokens",
                                              "norm",
                                              "lm_head",
                                              "input_layernorm",
                                              "self_attn.q_proj",
                                              "self_attn.k_proj",
                                              "self_attn.v_proj",
                                              "self_attn.o_proj",
                                              "post_attention_layernorm",
                                              "mlp.gate_proj",
                                              "mlp.up_proj",
                                              "mlp.down_proj"};

    /// A tensor's name without its ending, such as ".weight".
    std::string layerName(TensorId id) const;
};

std::span<const Family> families();

} // namespace nibble
