#pragma once
#include "core/base/progress.h"
#include "core/quant/report.h"
#include "core/quant/settings.h"
#include "core/runtime/model.h"

namespace nibble {

class HostBackend;

enum class QuantizeStage { Prepare, Quantize, Save, Check };

/// Called on the working thread; each may be empty.
struct QuantizeListener {
    /// In the Quantize stage, `layer` is the one now starting, from 0.
    std::function<void(QuantizeStage stage, int layer)> onStage;
    /// For resumed layers too. Not called for plain rounding, which measures nothing.
    std::function<void(int layer, LayerError error)> onLayerDone;
    std::function<void(const Message& notice)> onNotice;
};

/// Calibration activations beyond this go to the drive, where the system caches as much of them as it has room for.
constexpr std::uint64_t largestStreamsInMemory = std::uint64_t{1} << 30;

struct QuantizeBackends {
    HostBackend& host;  ///< for the solver
    Backend& device;    ///< for the forward and Gram products; it may be the host
    ModelLoader loader; ///< for the copy of the model that writes calibration text
    std::uint64_t spillAbove = largestStreamsInMemory;
};

struct QuantizeResult {
    double bitsPerWeight = 0;
    double seconds = 0;
    int resumedBlocks = 0;
    QualityReport report;
};

/// Makes the GPTQ folder `output`, which must not exist or be empty. The model appears only after it has been
/// reloaded, checked and scored. Until then the finished blocks lie in workFolder(output); they stay there after a stop
/// or a failure, and the same call resumes from them. `progress` is in proportion to time, and is reported often.
QuantizeResult quantize(const Checkpoint& original, const QuantizeSettings& settings,
                        const std::filesystem::path& output, const QuantizeBackends& backends,
                        const QuantizeListener& listener = {}, const Progress& progress = {});

/// A hidden folder beside `output`, or in it if it exists. Delete it to discard an unfinished job.
std::filesystem::path workFolder(const std::filesystem::path& output);

/// How many finished blocks lie there.
int savedLayers(const std::filesystem::path& output);

} // namespace nibble
