#pragma once
#include "core/quant/own_words.h"
#include "core/quant/settings.h"

namespace nibble {

/// The settings' samples: evenly spaced windows of `text`, and the model's own words for as many as it falls short.
Sequences makeCalibration(const Checkpoint& original, const QuantizeSettings& settings, std::string_view text,
                          const ModelLoader& load, ThreadPool& pool,
                          const std::function<void(const Message&)>& onNotice, const Progress& progress = {});

} // namespace nibble
