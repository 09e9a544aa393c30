#pragma once
#include "core/model/checkpoint.h"
#include "core/runtime/model.h"

namespace nibble {

struct BenchmarkSettings {
    int promptTokens = 0; ///< 0 skips the prompt, and likewise for the reply
    int replyTokens = 0;
    int depth = 0; ///< tokens in the context before each timed part
    int repetitions = 1;
};

/// In tokens a second, one for each repetition.
struct BenchmarkResult {
    std::vector<double> promptSpeeds;
    std::vector<double> replySpeeds;
};

/// Times the steps of a chat on random tokens, after one warm-up of each kind. Sampling is left out.
BenchmarkResult runBenchmark(const Checkpoint& checkpoint, const BenchmarkSettings& settings, const ModelLoader& load,
                             const Progress& progress);

} // namespace nibble
