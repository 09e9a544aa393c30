#include "app/services/suggestions.h"

#include "core/base/files.h"
#include "core/compute/host_backend.h"

namespace nibble {
namespace {

/// The longest quantization that a newcomer is asked to wait for.
constexpr double easySeconds = 300;

struct KnownModel {
    const char* hubId;
    const char* description;
    int layers;
    int width;
    int feedForwardWidth;
    int kvHeads;

    ModelConfig config() const
    {
        return {.layers = layers,
                .width = width,
                .feedForwardWidth = feedForwardWidth,
                .heads = width / 64,
                .kvHeads = kvHeads,
                .headSize = 64,
                .vocabulary = 49152,
                .maxContext = 8192,
                .tiedHead = true};
    }
};

constexpr std::array knownModels{
    KnownModel{FirstRun::smallestModel, NIBBLE_TR("Tiny and quick. Good for a first try. Apache 2.0 licence."), 30, 576,
               1536, 3},
    KnownModel{"HuggingFaceTB/SmolLM2-360M-Instruct",
               NIBBLE_TR("Small and quick. Good for simple questions. Apache 2.0 licence."), 32, 960, 2560, 5},
    KnownModel{"HuggingFaceTB/SmolLM2-1.7B-Instruct",
               NIBBLE_TR("Good for everyday questions and rewriting. Apache 2.0 licence."), 24, 2048, 8192, 32},
};

Suggestion suggestionFor(const KnownModel& known, double flopsPerSecond)
{
    const ModelConfig config = known.config();
    const QuantizeSettings settings = presetSettings(Preset::Fast, config);
    const std::uint64_t width = config.width;
    const std::uint64_t embedding = width * config.vocabulary;
    const std::uint64_t linear =
        width * config.layers * (2 * width + 2 * config.kvHeads * config.headSize + 3 * config.feedForwardWidth);
    return {.hubId = known.hubId,
            .name = QString(known.hubId).section('/', -1),
            .description = known.description,
            .downloadBytes = 2 * (embedding + linear),
            .quantizedBytes = 2 * embedding + linear / 2 + linear / settings.groupSize * 5 / 2, // a scale and a zero
            .quantizeSeconds = forecastSeconds(config, settings, flopsPerSecond),
            .shapes = std::make_shared<const ModelShapes>(config, settings.bits, settings.groupSize)};
}

} // namespace

std::vector<Suggestion> makeSuggestions(const std::filesystem::path& modelsFolder, const Compute& compute)
{
    const double flopsPerSecond = measureFlopsPerSecond(*makeHostBackend(compute.threads));
    Room halfTheRam = compute.roomOn(processorDevice(), {});
    halfTheRam.ramBytes /= 2;
    std::vector<Suggestion> suggestions;
    std::size_t best = 0;
    for (const KnownModel& known : knownModels) {
        Suggestion& each = suggestions.emplace_back(suggestionFor(known, flopsPerSecond));
        each.freeDiskBytes = freeDiskBytes(modelsFolder);
        if (each.quantizeSeconds <= easySeconds &&
            planLoad(*each.shapes, halfTheRam, compute.wishesFor(known.config())).fits() &&
            each.downloadBytes + 2 * each.quantizedBytes <= each.freeDiskBytes)
            best = suggestions.size() - 1;
    }
    suggestions[best].recommended = true;
    return suggestions;
}

} // namespace nibble
