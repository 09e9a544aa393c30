#pragma once
#include "core/quant/calibration_file.h"
#include "core/quant/own_words.h"
#include "core/quant/settings.h"

namespace nibble {

/// As many of the settings' samples as the file and then the built-in text give. The model's own words are to make up
/// the rest.
Sequences writtenSamples(const Checkpoint& original, const QuantizeSettings& settings, const CalibrationFile& file,
                         const std::function<void(const Message&)>& onNotice);

/// How many the built-in text alone gives.
int builtInSamples(const QuantizeSettings& settings);

/// How many are left to the model's own words, going by the size of the file.
int ownWordsSamples(const QuantizeSettings& settings);

} // namespace nibble
