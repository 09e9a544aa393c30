#pragma once

namespace nibble {

enum class RopeScaling { None, Linear, Llama3 };

struct RopeConfig {
    double theta = 10000;
    RopeScaling scaling = RopeScaling::None;
    double factor = 1;
    double lowFrequencyFactor = 1;  ///< Llama3 only
    double highFrequencyFactor = 4; ///< Llama3 only
    int originalContext = 0;        ///< Llama3 only
};

/// All that the forward pass knows of a model. It never sees a family's name.
struct ModelConfig {
    int layers = 0;
    int width = 0; ///< of the residual stream
    int feedForwardWidth = 0;
    int heads = 0;
    int kvHeads = 0;    ///< divides `heads`
    int headSize = 0;   ///< even
    int vocabulary = 0; ///< rows of the embedding; the tokenizer may have fewer ids
    int maxContext = 0;
    float normEpsilon = 1e-6F;
    RopeConfig rope;
    bool tiedHead = false;
    bool qkvBias = false;
    bool outputBias = false;
    bool feedForwardBias = false;
};

} // namespace nibble
