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
    std::filesystem::path calibrationFile; ///< empty: the built-in text
    int samples = 0;                       ///< calibration sequences
    int context = 0;                       ///< tokens in each
    int refitRounds = 2;
    std::uint64_t seed = 0;
};

QuantizeSettings presetSettings(Preset preset, const ModelConfig& config);

/// Says so if other tools will refuse the result.
std::optional<Message> portabilityCaveat(const ModelConfig& config, const QuantizeSettings& settings);

/// Throws unless `original` can be quantized with these settings. Reads no weights.
void requireQuantizable(const Checkpoint& original, const QuantizeSettings& settings);

} // namespace nibble
