#include "core/quant/settings.h"

#include "core/model/gptq_export.h"
#include "core/quant/built_in_text.h"
#include "core/quant/calibration_file.h"
#include "core/runtime/load_layout.h"

#include <algorithm>

namespace nibble {
namespace {

constexpr int mostSamples = 4096;

void requireCalibration(const ModelConfig& config, const QuantizeSettings& settings)
{
    if (settings.samples < 1 || settings.samples > mostSamples)
        throw Error({.cause = {NIBBLE_TR("Nibble cannot calibrate on %1 samples."), settings.samples},
                     .remedy = {NIBBLE_TR("Choose from 1 to %1."), mostSamples}});
    if (settings.context < 2 || settings.context > config.maxContext)
        throw Error({.cause = {NIBBLE_TR("This model cannot calibrate on samples of %1 tokens."), settings.context},
                     .remedy = {NIBBLE_TR("Choose a context from 2 to %1."), config.maxContext}});
    if (!settings.calibrationFile.empty() && !std::filesystem::is_fifo(settings.calibrationFile))
        readCalibrationFile(settings.calibrationFile);
}

} // namespace

QuantizeSettings presetSettings(Preset preset, const ModelConfig& config)
{
    QuantizeSettings settings{
        .groupSize = defaultGroupSize(config), .samples = calibrationPassageCount, .context = calibrationPassageTokens};
    if (preset == Preset::Fast) {
        settings.context = 128;
        settings.refitRounds = 1;
    } else if (preset == Preset::Best) {
        settings.groupSize = 32;
        settings.samples = 96;
    }
    settings.context = std::min(settings.context, config.maxContext);
    return settings;
}

std::optional<Message> portabilityCaveat(const ModelConfig& config, const QuantizeSettings& settings)
{
    if (groupsDivideWidths(config, settings.groupSize))
        return {};
    return Message(
        NIBBLE_TR(
            "Groups of %1 do not divide this model's widths. Nibble runs the result, but most other tools will not."),
        settings.groupSize);
}

void requireQuantizable(const Checkpoint& original, const QuantizeSettings& settings)
{
    original.requireUsable();
    if (original.quantized())
        throw Error({.file = original.folder,
                     .cause = {NIBBLE_TR("This model is already quantized to %1 bits."), original.bits},
                     .remedy = NIBBLE_TR("Quantize its original instead.")});
    if (settings.bits != 4 && settings.bits != 8)
        throw Error({.cause = {NIBBLE_TR("Nibble cannot quantize to %1 bits."), settings.bits},
                     .remedy = NIBBLE_TR("Choose 4 or 8.")});
    if (settings.groupSize != 32 && settings.groupSize != 64 && settings.groupSize != 128)
        throw Error({.cause = {NIBBLE_TR("Nibble cannot quantize in groups of %1."), settings.groupSize},
                     .remedy = NIBBLE_TR("Choose 32, 64 or 128.")});
    requireRunnableHeads(original.config);
    requireGptqExportable(original, {settings.bits, settings.groupSize});
    if (settings.method == Method::Gptq)
        requireCalibration(original.config, settings);
}

} // namespace nibble
