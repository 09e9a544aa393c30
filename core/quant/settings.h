#pragma once
#include "core/model/checkpoint.h"
#include "core/runtime/model_shapes.h"

namespace nibble {

enum class Preset { Fast, Balanced, Best };
enum class Method { Gptq, RoundToNearest };

struct QuantizeSettings {
    Method method = Method::Gptq;
    int bits = 4;                          ///< 4 or 8
    int groupSize = 128;                   ///< 32, 64 or 128
    std::filesystem::path calibrationFile; ///< empty: the model's own words
    int samples = 0;                       ///< calibration sequences
    int context = 0;                       ///< tokens in each
    int refitRounds = 2;
    std::uint64_t seed = 0;
};

QuantizeSettings presetSettings(Preset preset, const ModelConfig& config);

/// Throws unless `original` can be quantized with these settings. Reads no weights.
void requireQuantizable(const Checkpoint& original, const QuantizeSettings& settings);

/// Throws for a file that is not text, or holds none.
std::string readCalibrationText(const std::filesystem::path& file);

} // namespace nibble
