#include "core/quant/quantizer.h"

#include "core/base/version.h"
#include "core/compute/plain_rounding.h"
#include "core/quant/calibration.h"
#include "core/quant/forecast.h"
#include "core/quant/saved_work.h"
#include "core/quant/weight_scan.h"

#include <chrono>

namespace nibble {
namespace {

namespace fs = std::filesystem;

fs::path folderPath(const fs::path& output)
{
    const fs::path path = fs::weakly_canonical(fs::absolute(output));
    return path.has_filename() ? path : path.parent_path();
}

constexpr const char* unfinished = ".unfinished";

void requireFreeOutput(const fs::path& output)
{
    const auto inTheWay = [](const fs::directory_entry& entry) {
        return entry.path().filename() != unfinished && entry.path().filename() != "lost+found";
    };
    if (fs::exists(output) &&
        (!fs::is_directory(output) || std::ranges::any_of(fs::directory_iterator(output), inTheWay)))
        throw Error({.file = output,
                     .cause = NIBBLE_TR("It already exists, and Nibble overwrites nothing."),
                     .remedy = NIBBLE_TR("Choose a new folder, or remove this one.")});
}

/// All that the output depends on but the back ends, so that a job can go on elsewhere when its device fails.
/// It names no folder, so that the original can move.
std::string jobIdentity(const Checkpoint& original, const QuantizeSettings& settings, const std::string& text)
{
    std::string identity = std::string("nibble ") + version() + "\n";
    for (const int number : {static_cast<int>(settings.method), settings.bits, settings.groupSize, settings.samples,
                             settings.context, settings.refitRounds})
        identity += std::to_string(number) + " ";
    identity += std::to_string(settings.seed) + " " + std::to_string(std::hash<std::string>()(text)) + " " +
                original.repairs.chatFormat + "\n";
    for (const fs::path& file : original.files)
        identity += identityLine(file, fs::file_size(file), fs::last_write_time(file));
    return identity;
}

QuantizeListener withEveryCallback(QuantizeListener listener)
{
    if (!listener.onStage)
        listener.onStage = [](QuantizeStage, int) {};
    if (!listener.onLayerDone)
        listener.onLayerDone = [](int, LayerError) {};
    if (!listener.onNotice)
        listener.onNotice = [](const Message&) {};
    return listener;
}

FinishedBlock roundBlock(const Checkpoint& original, const QuantizeSettings& settings, int layer)
{
    FinishedBlock block;
    for (const Role role : linearRoles(original.config)) {
        const Matrix weights = original.tensors->matrix({role, layer});
        block.matrices[role] =
            roundToNearest(weights, symmetricShape(weights.shape, settings.bits, settings.groupSize));
        finishReading(weights.data);
    }
    return block;
}

/// Leaves every block in `work`, and returns how many were there already. Without a pipeline it rounds plainly.
int finishBlocks(const Checkpoint& original, const QuantizeSettings& settings, BlockPipeline* pipeline, SavedWork& work,
                 const QuantizeListener& listener, const Progress& progress)
{
    const int layers = original.config.layers;
    int resumed = 0;
    for (int layer = 0; layer < layers; ++layer) {
        listener.onStage(QuantizeStage::Quantize, layer);
        const Progress share = progress.part(static_cast<double>(layer) / layers, (layer + 1.0) / layers);
        share.report(0);
        std::optional<FinishedBlock> block = resumed == layer ? work.loadBlock(layer) : std::nullopt;
        if (block) {
            ++resumed;
            if (pipeline)
                pipeline->replay(layer, block->matrices, share);
        } else {
            block = pipeline ? pipeline->quantize(layer, share) : roundBlock(original, settings, layer);
            work.saveBlock(layer, *block);
        }
        if (pipeline)
            listener.onLayerDone(layer, block->error);
    }
    return resumed;
}

/// Opens the folder as any model is opened and compares it with what the solver chose. Returns the bits per weight.
double checkOutput(const fs::path& folder, const SavedWork& work, const Progress& progress)
{
    const Checkpoint written = openCheckpoint(folder);
    written.requireUsable();
    double bits = 0, weights = 0;
    for (int layer = 0; layer < written.config.layers; ++layer) {
        progress.report(static_cast<double>(layer) / written.config.layers);
        for (const auto& [role, chosen] : work.matrices(layer)) {
            const Matrix loaded = written.tensors->matrix({role, layer});
            if (loaded.shape != chosen.shape || loaded.scales != chosen.scales ||
                !std::ranges::equal(loaded.data.span(), chosen.data.span()))
                throw Error({.file = written.tensorFile({role, layer}),
                             .cause = {NIBBLE_TR("The tensor %1 does not read back as it was written."),
                                       written.tensorName({role, layer})},
                             .remedy = NIBBLE_TR("Check the drive and try again.")});
            bits += 8.0 * static_cast<double>(chosen.data.size()) + 16.0 * static_cast<double>(chosen.scales.size());
            weights += static_cast<double>(chosen.shape.rows) * chosen.shape.columns;
        }
    }
    return bits / weights;
}

} // namespace

fs::path workFolder(const fs::path& output)
{
    const fs::path folder = folderPath(output);
    // A folder that exists may be a mount point or the shell's current one, so it is filled and never replaced.
    if (std::error_code absent; fs::is_directory(folder, absent))
        return folder / unfinished;
    return folder.parent_path() / ("." + folder.filename().string() + unfinished);
}

int savedLayers(const fs::path& output)
{
    return SavedWork::blocksIn(workFolder(output));
}

QuantizeResult quantize(const Checkpoint& original, const QuantizeSettings& settings, const fs::path& output,
                        const QuantizeBackends& backends, const QuantizeListener& givenListener,
                        const Progress& progress)
{
    const auto start = std::chrono::steady_clock::now();
    const QuantizeListener listener = withEveryCallback(givenListener);
    listener.onStage(QuantizeStage::Prepare, 0);
    requireQuantizable(original, settings);
    requireFreeOutput(folderPath(output));
    const bool calibrates = settings.method == Method::Gptq;
    const std::string text =
        calibrates && !settings.calibrationFile.empty() ? readCalibrationText(settings.calibrationFile) : "";
    SavedWork work(workFolder(output), jobIdentity(original, settings, text));
    const std::uint64_t diskBytes = forecastDiskBytes(original, settings);
    requireDiskSpace(output, diskBytes - std::min(diskBytes, work.savedBytes()));
    if (!groupsDivideWidths(original.config, settings.groupSize))
        listener.onNotice(
            {NIBBLE_TR(
                 "Groups of %1 do not divide this model's widths. Nibble runs the result, but most other tools will not."),
             settings.groupSize});

    const StageShares ends = forecastStages(original.config, settings);
    scanWeights(original, settings.bits, progress.part(0, ends.scan));
    std::unique_ptr<BlockPipeline> pipeline;
    if (calibrates) {
        std::optional<Sequences> calibration = work.loadCalibration(original.config.vocabulary);
        if (!calibration) {
            calibration = makeCalibration(original, settings, text, backends.loader, backends.host.pool(),
                                          listener.onNotice, progress.part(ends.scan, ends.calibration));
            work.saveCalibration(*calibration);
        }
        pipeline = std::make_unique<BlockPipeline>(original, settings, *calibration, backends.device, backends.host,
                                                   listener.onNotice);
    }
    QuantizeResult result;
    result.resumedBlocks =
        finishBlocks(original, settings, pipeline.get(), work, listener, progress.part(ends.calibration, ends.blocks));
    pipeline.reset();

    listener.onStage(QuantizeStage::Save, original.config.layers);
    const Progress finishing = progress.part(ends.blocks, 1);
    const fs::path draft = work.newDraft();
    writeGptqFolder(
        draft, original, {settings.bits, settings.groupSize}, [&](int layer) { return work.matrices(layer); },
        finishing.part(0, 0.6));
    listener.onStage(QuantizeStage::Check, original.config.layers);
    result.bitsPerWeight = checkOutput(draft, work, finishing.part(0.6, 1));
    progress.report(1);
    work.publish(folderPath(output));
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return result;
}

} // namespace nibble
