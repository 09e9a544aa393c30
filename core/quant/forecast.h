#pragma once
#include "core/quant/settings.h"

namespace nibble {

class BackendSizes;
class HostBackend;

struct QuantizeForecast {
    std::uint64_t outputBytes = 0;
    std::uint64_t diskBytes = 0; ///< needed while the job runs
    std::uint64_t peakMemoryBytes = 0;
    double seconds = 0;
};

/// Operations a second.
struct ProductSpeeds {
    double floats = 1;
    double int8 = 1;
};

/// Times two small products, for about a fifth of a second.
ProductSpeeds measureProductSpeeds(HostBackend& backend);

/// Reads no files, so it may run on any thread.
QuantizeForecast forecastQuantization(const Checkpoint& original, const QuantizeSettings& settings,
                                      const ProductSpeeds& speeds = {});

// These two serve a model that is not here yet, as its config, bits and parameters are enough.
double forecastSeconds(const ModelConfig& config, const QuantizeSettings& settings, const ProductSpeeds& speeds);
std::uint64_t forecastMemoryBytes(const Checkpoint& original, const QuantizeSettings& settings);

/// Of the calibration activations, whether in memory or on the drive.
std::uint64_t streamBytes(const ModelConfig& config, const QuantizeSettings& settings);

/// The finished blocks and the folder made from them lie on the disk together, and before that the streams.
std::uint64_t forecastDiskBytes(const Checkpoint& original, const QuantizeSettings& settings);

/// The most that the blocks take on the back end that runs their products; none if a sample is too long for its
/// buffers.
std::optional<std::uint64_t> forecastDeviceBytes(const Checkpoint& original, const QuantizeSettings& settings,
                                                 const BackendSizes& sizes);

/// The share of a job's time that has passed when each stage ends. Scoring takes the rest.
struct StageShares {
    double scan = 0;
    double calibration = 0;
    double blocks = 0;
    double saving = 0;
};
StageShares forecastStages(const ModelConfig& config, const QuantizeSettings& settings);

} // namespace nibble
