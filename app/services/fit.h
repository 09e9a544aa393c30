#pragma once
#include "core/quant/settings.h"
#include "core/runtime/memory_plan.h"
#include "gpu/devices/devices.h"

namespace nibble {

/// Where and how a model is to run.
struct Compute {
    Device device;
    int threads = 0; ///< 0: one for each core
    int context = 0; ///< 0: the model's default
};

/// What a chat with a model takes.
struct MemoryNeed {
    std::uint64_t bytes = 0;        ///< 0: not known
    std::uint64_t fourBitBytes = 0; ///< the same once quantized; 0 if it already is
    int context = 0;                ///< the context assumed
};

struct Fit {
    MemoryNeed need;
    std::uint64_t freeBytes = 0; ///< counting what unloading the present model would release

    bool known() const { return need.bytes > 0; }
    bool fits() const { return need.bytes <= freeBytes; }
};

/// `wanted` within the model's limit, or the default for 0.
int chatContext(const ModelConfig& config, int wanted);

MemoryNeed memoryNeed(const Checkpoint& checkpoint, const Compute& compute);

/// The bytes for a chat with a quantized version that does not exist yet.
std::uint64_t quantizedMemory(const ModelConfig& config, const QuantizeSettings& settings, const Compute& compute);

/// Throws, with the numbers and what would help, unless it fits.
void requireFit(const std::filesystem::path& model, const Fit& fit);

/// The same for models that are loaded together, and not for a chat.
void requireFit(const std::vector<Checkpoint>& models, const Device& device, const Backend& backend,
                const LoadOptions& options);

} // namespace nibble
