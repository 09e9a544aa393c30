#pragma once
#include "core/base/progress.h"
#include "core/model/checkpoint.h"
#include "core/runtime/model.h"

namespace nibble {

struct EvaluationSettings {
    std::filesystem::path text;
    int windows = 0; ///< evenly spaced through the text; 0 means 16, or as many as it holds
    int context = 0; ///< tokens in each; 0 means 512, or the model's limit
};

struct Comparison {
    double kl = 0;   ///< mean KL(reference || model), in nats
    double top1 = 0; ///< the share of positions where both pick the same token
    double referencePerplexity = 0;
};

struct Evaluation {
    double perplexity = 0;
    int windows = 0;
    int tokens = 0; ///< positions scored
    std::optional<Comparison> comparison;
};

/// Scores `model` as a chat runs it, but with the exact head. `reference` may be null.
Evaluation evaluate(const Checkpoint& model, const Checkpoint* reference, const EvaluationSettings& settings,
                    const ModelLoader& load, const Progress& progress = {});

} // namespace nibble
