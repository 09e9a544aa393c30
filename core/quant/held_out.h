#pragma once
#include "core/base/progress.h"
#include "core/quant/report.h"
#include "core/quant/settings.h"

namespace nibble {

class Backend;

struct HeldOutRequest {
    int passageTokens = 0; ///< the most to take from each passage
    bool withPlainRounding = true;
};

/// Shorter passages for the quick settings.
HeldOutRequest heldOutRequest(const QuantizeSettings& settings);

/// Positions whose logits are held at once, for each model.
constexpr int heldOutLogitRows = 96;

/// Scores a version that Nibble made of `original` on the built-in held-out text. It holds one block at a time on
/// `device`, and then the output layer on `host`. None if a model's values overflow. Throws for another original.
std::optional<Quality> measureQuality(const Checkpoint& original, const Checkpoint& version,
                                      const HeldOutRequest& request, Backend& device, Backend& host,
                                      const Progress& progress = {});

} // namespace nibble
