#pragma once
#include "core/base/token.h"

#include <random>
#include <span>
#include <vector>

namespace nibble {

/// Applied in transformers' order: repetition penalty, temperature, top-k, top-p, min-p.
struct Sampling {
    float temperature = 1; ///< 0 is greedy
    int topK = 0;          ///< 0 keeps all
    float topP = 1;
    float minP = 0;
    float repetitionPenalty = 1;
};

/// Picks tokens. The same seed and logits give the same picks on every platform.
class Sampler {
public:
    /// Throws for a setting outside its range, naming the range.
    Sampler(const Sampling& sampling, std::uint64_t seed);

    /// Pass only the logits of ids that have a token. `history` holds the tokens that the penalty applies to.
    Token pick(std::span<const float> logits, std::span<const Token> history = {});

private:
    Sampling m_sampling;
    std::mt19937_64 m_random;
};

} // namespace nibble
