#pragma once
#include "core/base/progress.h"
#include "core/model/checkpoint.h"
#include "core/quant/text_windows.h"
#include "core/runtime/model.h"

#include <set>

namespace nibble {

class ThreadPool;

struct OwnWordsRequest {
    int samples = 0;
    int context = 0;
    std::uint64_t seed = 0;
    std::set<TensorId> unquantized;
};

/// Lets a plainly rounded copy of the model continue the seed prompts, on past the end of its turn.
Sequences sampleOwnWords(const Checkpoint& original, const OwnWordsRequest& request, const ModelLoader& load,
                         ThreadPool& pool, const Progress& progress = {});

/// About how much memory that takes.
std::uint64_t ownWordsBytes(const Checkpoint& original, const OwnWordsRequest& request);

} // namespace nibble
