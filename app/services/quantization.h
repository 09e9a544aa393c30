#pragma once
#include "app/services/catalogue.h"
#include "gpu/devices/compute.h"

namespace nibble {

// Quantizing, as the job thread and the command line share it. All of these wait for the work, and throw.

bool sameSettings(const QuantizeSettings& first, const QuantizeSettings& second);

/// The preset that gives exactly these settings, if one does.
std::optional<Preset> presetOf(const QuantizeSettings& settings, const ModelConfig& config);

/// Throws, with the shortfall, unless the job suits the model and fits in memory and on the disk.
void requireRoomToQuantize(const Checkpoint& original, const QuantizeSettings& settings,
                           const std::filesystem::path& output);

QuantizeResult quantizeToFolder(const Checkpoint& original, const QuantizeSettings& settings,
                                const std::filesystem::path& output, const Compute& compute,
                                const QuantizeListener& listener, const Progress& progress);

struct QuantizedVersion {
    ModelVersion version;
    QuantizeResult result;
    bool reused = false; ///< the library had it already
};

/// Adds a version of `original`, whose files are `checkpoint`.
QuantizedVersion quantizeIntoLibrary(Catalogue& catalogue, const ModelVersion& original, const Checkpoint& checkpoint,
                                     const QuantizeSettings& settings, const Compute& compute,
                                     const QuantizeListener& listener, const Progress& progress);

/// Deletes the layers that a stopped or failed job had finished for `output`, if that is not empty.
void discardUnfinishedVersion(const std::filesystem::path& output);

} // namespace nibble
