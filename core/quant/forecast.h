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

/// Times a small product, for about a tenth of a second.
double measureFlopsPerSecond(HostBackend& backend);

/// Reads no files, so it may run on any thread.
QuantizeForecast forecastQuantization(const Checkpoint& original, const QuantizeSettings& settings,
                                      double flopsPerSecond);

/// The seconds alone, for a model that is not here yet.
double forecastSeconds(const ModelConfig& config, const QuantizeSettings& settings, double flopsPerSecond);

/// The finished blocks and the folder made from them lie on the disk together.
std::uint64_t forecastDiskBytes(const Checkpoint& original, const QuantizeSettings& settings);

/// The most that the blocks take on the back end that runs their products; none if a sample is too long for its
/// buffers.
std::optional<std::uint64_t> forecastDeviceBytes(const Checkpoint& original, const QuantizeSettings& settings,
                                                 const BackendSizes& sizes);

/// The share of a job's time that has passed when each stage ends. Saving and checking take the rest.
struct StageShares {
    double scan = 0;
    double calibration = 0;
    double blocks = 0;
};
StageShares forecastStages(const ModelConfig& config, const QuantizeSettings& settings);

} // namespace nibble
