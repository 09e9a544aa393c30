#include "core/quant/block_pipeline.h"

#include "core/base/files.h"
#include "core/compute/plain_rounding.h"

namespace nibble {
namespace {

/// The fewer the tokens, the less their statistics are to be trusted.
double dampingFor(std::span<const std::vector<Token>> calibration)
{
    double tokens = 0;
    for (const std::vector<Token>& sequence : calibration)
        tokens += static_cast<double>(sequence.size());
    return std::clamp(800 / tokens, 0.01, 0.1);
}

/// The feed-forward half has about three quarters of the weights.
Progress shareOf(BlockHalf half, const Progress& progress)
{
    return half == BlockHalf::Mixer ? progress.part(0, 0.3) : progress.part(0.3, 1);
}

} // namespace

BlockPipeline::BlockPipeline(const Checkpoint& original, const QuantizeSettings& settings,
                             std::span<const std::vector<Token>> calibration, Backend& device, HostBackend& host,
                             std::function<void(const Message&)> onNotice)
    : m_original(original), m_settings(settings), m_device(device), m_host(host), m_onNotice(std::move(onNotice)),
      m_damping(dampingFor(calibration)), m_streams(original.config, *original.tensors, calibration, device)
{
}

FinishedBlock BlockPipeline::quantize(int layer, const Progress& progress)
{
    FinishedBlock result;
    Block block(m_original.config, *m_original.tensors, layer, m_device);
    for (const BlockHalf half : {BlockHalf::Mixer, BlockHalf::FeedForward}) {
        const Progress share = shareOf(half, progress);
        Statistics inner = m_streams.observeInner(half, block, share.part(0, 0.1));
        m_streams.advanceFloat(half, block, share.part(0.1, 0.35));
        solve(layer, innerRoles(m_original.config, half), std::move(inner), block, result, share.part(0.35, 0.45));
        Statistics closing = m_streams.observeClosing(half, block, share.part(0.45, 0.8));
        solve(layer, std::array{closingRole(half)}, std::move(closing), block, result, share.part(0.8, 0.9));
        m_streams.advanceQuantized(half, block, share.part(0.9, 1));
    }
    return result;
}

void BlockPipeline::replay(int layer, const QuantizedBlock& matrices, const Progress& progress)
{
    Block block(m_original.config, *m_original.tensors, layer, m_device);
    for (const BlockHalf half : {BlockHalf::Mixer, BlockHalf::FeedForward})
        m_streams.advanceFloat(half, block, shareOf(half, progress.part(0, 0.7)));
    for (const auto& [role, matrix] : matrices)
        block.replace(role, matrix);
    for (const BlockHalf half : {BlockHalf::Mixer, BlockHalf::FeedForward})
        m_streams.advanceQuantized(half, block, shareOf(half, progress.part(0.7, 1)));
}

void BlockPipeline::solve(int layer, std::span<const Role> roles, Statistics statistics, Block& block,
                          FinishedBlock& result, const Progress& progress)
{
    const TensorId first{roles.front(), layer};
    if (!allFinite(statistics.sums.values()) || !allFinite(statistics.drift.sums.values()))
        throw Error({.file = m_original.tensorFile(first),
                     .cause = {NIBBLE_TR("The model's values overflow at %1, so its weights are probably damaged."),
                               m_original.tensorName(first)},
                     .remedy = NIBBLE_TR("Download the model again.")});
    const Hessian hessian(std::move(statistics.sums), m_settings.groupSize, m_damping, m_host, progress.part(0, 0.1));
    if (hessian.repaired())
        m_onNotice({NIBBLE_TR("The calibration text says little about %1, so it stays closer to plain rounding."),
                    m_original.tensorName(first)});
    const double share = 0.9 / static_cast<double>(roles.size());
    const auto layersInBlock = static_cast<double>(linearRoles(m_original.config).size());
    double done = 0.1;
    for (const Role role : roles) {
        const Matrix weights = m_original.tensors->matrix({role, layer});
        Solution solution =
            solveGptq(weights, symmetricShape(weights.shape, m_settings.bits, m_settings.groupSize), hessian,
                      statistics.drift, m_settings.refitRounds, m_host, progress.part(done, done + share));
        done += share;
        finishReading(weights.data);
        block.replace(role, solution.matrix);
        result.matrices[role] = std::move(solution.matrix);
        result.error.gptq += solution.error / layersInBlock;
        result.error.rounded += solution.roundedError / layersInBlock;
    }
}

} // namespace nibble
