#include "core/quant/forecast.h"

#include "core/base/rounding.h"
#include "core/compute/plain_rounding.h"
#include "core/model/gptq_export.h"
#include "core/quant/own_words.h"
#include "core/quant/solver.h"
#include "core/runtime/block.h"
#include "core/runtime/workspace.h"

#include <chrono>

namespace nibble {
namespace {

/// Work is counted in the float operations that would take as long. The factors are fitted to profiles of SmolLM2.
constexpr double int8Share = 0.4;      ///< of a float product's time
constexpr double passPerWeight = 400;  ///< reading, converting or writing a weight, on one thread
constexpr double searchPerWeight = 60; ///< the scale search, for each input of a group
constexpr double pickPerLogit = 600;

struct Work {
    double scan = 0;
    double calibration = 0;
    double blocks = 0;
    double saving = 0;

    double total() const { return scan + calibration + blocks + saving; }
};

struct BlockSizes {
    explicit BlockSizes(const ModelConfig& config)
        : width(config.width), mixed(static_cast<double>(config.heads) * config.headSize),
          hidden(config.feedForwardWidth),
          innerRows(mixed + 2.0 * config.kvHeads * config.headSize + (config.gated ? 2 : 1) * hidden),
          inner(innerRows * width), closing(width * (mixed + hidden))
    {
    }
    double width, mixed, hidden, innerRows;
    double inner, closing; ///< weights
};

double gptqBlockWork(const BlockSizes& sizes, const QuantizeSettings& settings)
{
    const double weights = sizes.inner + sizes.closing;
    const double attention = 3 * settings.context * sizes.mixed;
    const double forward = weights + sizes.closing + int8Share * (sizes.inner + weights);
    const double grams =
        3 * sizes.width * sizes.width + (sizes.mixed * sizes.mixed + sizes.hidden * sizes.hidden) / 2 + sizes.closing;
    const double rowSolves =
        sizes.inner * sizes.width + sizes.width * (sizes.mixed * sizes.mixed + sizes.hidden * sizes.hidden);
    return 2.0 * settings.samples * settings.context * (forward + attention + grams) +
           2 * rowSolves * (4 + 2 * settings.refitRounds) +
           weights * (searchPerWeight * settings.groupSize + 4 * passPerWeight);
}

Work workOf(const ModelConfig& config, const QuantizeSettings& settings)
{
    const BlockSizes sizes(config);
    const double blockWeights = config.layers * (sizes.inner + sizes.closing), head = sizes.width * config.vocabulary;
    Work work{.scan = (blockWeights + head) * passPerWeight / 2, .saving = (blockWeights + head) * passPerWeight};
    if (settings.method != Method::Gptq) {
        work.blocks = 2 * blockWeights * passPerWeight;
        return work;
    }
    work.blocks = config.layers * gptqBlockWork(sizes, settings);
    if (settings.calibrationFile.empty()) {
        const double attention = 10.0 * settings.context * config.layers * config.kvHeads * config.headSize;
        work.calibration =
            (blockWeights + head) * 2 * passPerWeight +
            1.0 * settings.samples * settings.context *
                (3 * int8Share * (blockWeights + head) + 2 * attention + pickPerLogit * config.vocabulary);
    }
    return work;
}

std::uint64_t peakMemoryBytes(const Checkpoint& original, const QuantizeSettings& settings)
{
    constexpr std::uint64_t program = std::uint64_t{100} << 20;
    const ModelConfig& config = original.config;
    const BlockSizes sizes(config);
    const auto blockWeights = static_cast<std::uint64_t>(sizes.inner + sizes.closing);
    const std::uint64_t scanning = std::uint64_t{4} * config.vocabulary * config.width * original.bits / 32;
    if (settings.method != Method::Gptq)
        return program + std::max(scanning, 3 * blockWeights);
    const std::uint64_t widest = std::max({config.width, config.feedForwardWidth, config.heads * config.headSize});
    const std::uint64_t streams =
        (config.wiring == Wiring::Serial ? 2 : 4) * sizeof(float) * settings.samples * settings.context * config.width;
    const std::uint64_t statistics = 2 * sizeof(float) * widest * (widest + config.width);
    const std::uint64_t blocks = streams + statistics + blockWeights * (original.bits / 8 + 1) +
                                 3 * sizeof(float) * settings.context * Workspace::floatsPerToken(config) +
                                 solverBytes(static_cast<int>(widest), settings.groupSize);
    const std::uint64_t sampling =
        settings.calibrationFile.empty() ? ownWordsBytes(original, {settings.samples, settings.context}) : 0;
    return program + std::max({scanning, blocks, sampling});
}

MatrixShape solvedShape(const Checkpoint& original, TensorId id, const QuantizeSettings& settings)
{
    return symmetricShape(original.tensors->shape(id), settings.bits, settings.groupSize);
}

/// A block shrinks as its layers are replaced, and each one's statistics are freed before that.
std::uint64_t peakBlockBytes(const Checkpoint& original, int layer, const QuantizeSettings& settings,
                             const BackendSizes& sizes)
{
    std::uint64_t held = Block::bytes(original.config, *original.tensors, layer, sizes), peak = 0;
    for (const Role role : linearRoles(original.config)) {
        const MatrixShape dense = original.tensors->shape({role, layer});
        const std::uint64_t inputs = dense.columns,
                            solved = sizes.weightBytes(solvedShape(original, {role, layer}, settings));
        std::uint64_t statistics = 0;
        for (const std::uint64_t rows : {static_cast<std::uint64_t>(settings.context), inputs})
            statistics += sizes.bufferBytes(rows * inputs) + sizes.bufferBytes(rows * original.config.width);
        peak = std::max(peak, held + std::max(statistics, solved));
        held = held + solved - sizes.weightBytes(dense);
    }
    return peak;
}

} // namespace

double measureFlopsPerSecond(HostBackend& backend)
{
    using Clock = std::chrono::steady_clock;
    constexpr int size = 384;
    const Table operand(size, size);
    Table sum(size, size);
    const Clock::time_point start = Clock::now();
    std::chrono::duration<double> best = std::chrono::hours(1);
    do {
        const Clock::time_point before = Clock::now();
        backend.product({operand.view().transposed(), operand.view(), sum.view()});
        best = std::min<std::chrono::duration<double>>(best, Clock::now() - before);
    } while (Clock::now() - start < std::chrono::milliseconds(100));
    constexpr double sustainedShare = 0.8; // of the best run on cached data
    return sustainedShare * 2.0 * size * size * size / best.count();
}

QuantizeForecast forecastQuantization(const Checkpoint& original, const QuantizeSettings& settings,
                                      double flopsPerSecond)
{
    return {.outputBytes = gptqFolderBytes(original, {settings.bits, settings.groupSize}),
            .diskBytes = forecastDiskBytes(original, settings),
            .peakMemoryBytes = peakMemoryBytes(original, settings),
            .seconds = forecastSeconds(original.config, settings, flopsPerSecond)};
}

double forecastSeconds(const ModelConfig& config, const QuantizeSettings& settings, double flopsPerSecond)
{
    return workOf(config, settings).total() / flopsPerSecond;
}

std::uint64_t forecastDiskBytes(const Checkpoint& original, const QuantizeSettings& settings)
{
    const BlockSizes sizes(original.config);
    const double bitsPerWeight = settings.bits + (16.0 + settings.bits) / settings.groupSize;
    return gptqFolderBytes(original, {settings.bits, settings.groupSize}) +
           static_cast<std::uint64_t>(original.config.layers * (sizes.inner + sizes.closing) * bitsPerWeight / 8);
}

std::optional<std::uint64_t> forecastDeviceBytes(const Checkpoint& original, const QuantizeSettings& settings,
                                                 const BackendSizes& sizes)
{
    const ModelConfig& config = original.config;
    if (static_cast<std::uint64_t>(Workspace::widest(config)) * settings.context > sizes.largestOperand())
        return {};
    std::uint64_t block = 0, scratch = 0;
    for (int layer = 0; layer < config.layers; ++layer)
        block = std::max(block, peakBlockBytes(original, layer, settings, sizes));
    for (const Role role : linearRoles(config))
        scratch = std::max(scratch, sizes.scratchBytes(solvedShape(original, {role, 0}, settings), settings.context));
    return sizes.fixedBytes() + Workspace::bytes(config, sizes, settings.context) + scratch + block +
           sizes.cacheBytes({config.kvHeads, config.headSize, roundUp(settings.context, cacheAlignment)});
}

StageShares forecastStages(const ModelConfig& config, const QuantizeSettings& settings)
{
    const Work work = workOf(config, settings);
    return {.scan = work.scan / work.total(),
            .calibration = (work.scan + work.calibration) / work.total(),
            .blocks = 1 - work.saving / work.total()};
}

} // namespace nibble
