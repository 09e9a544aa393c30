#include "core/quant/block_pipeline.h"

#include "core/compute/plain_rounding.h"
#include "core/quant/column_balance.h"
#include "core/quant/key_costs.h"
#include "core/quant/output_costs.h"
#include "core/quant/solver.h"

namespace nibble {
namespace {

/// Correcting all of the drift would fit the calibration text too closely.
constexpr float correctionStrength = 0.4F;

/// The fewer the tokens, the less their statistics are to be trusted.
double dampingFor(std::int64_t tokens)
{
    return std::clamp(1600 / static_cast<double>(tokens), 0.01, 0.2);
}

/// The feed-forward half has about three quarters of the weights.
Progress shareOf(BlockHalf half, const Progress& progress)
{
    return half == BlockHalf::Mixer ? progress.part(0, 0.3) : progress.part(0.3, 1);
}

void install(const QuantizedBlock& matrices, std::span<const Role> roles, Block& block)
{
    for (const auto& [role, matrix] : matrices)
        if (std::ranges::count(roles, role) > 0)
            block.replace(role, matrix);
}

} // namespace

BlockPipeline::BlockPipeline(const PipelineSetup& setup, const Sequences& calibration)
    : m_setup(setup), m_tokens(totalLength(calibration)),
      m_target(*setup.original.tensors, targetBits, targetGroupSize, setup.unquantized),
      m_runner(setup.original.config, calibration, setup.device),
      m_streams{m_runner, {m_runner, m_target, setup.spillFolder}, {m_runner, m_target, setup.spillFolder}}
{
}

FinishedBlock BlockPipeline::quantize(int layer, const Progress& progress)
{
    const ModelConfig& config = m_setup.original.config;
    FinishedBlock result;
    Block block(config, m_target, layer, m_setup.device);
    for (const BlockHalf half : {BlockHalf::Mixer, BlockHalf::FeedForward}) {
        const Progress share = shareOf(half, progress);
        const std::span<const Role> inner = innerRoles(config, half);
        Statistics statistics = observeInner(m_streams, half, block, share.part(0, 0.1));
        m_streams.original.advance(half, block, share.part(0.1, 0.25));
        solve(layer, inner, std::move(statistics), block, result, share.part(0.25, 0.4));
        install(result.matrices, inner, block);
        const std::array closing{closingRole(half)};
        solve(layer, closing, observeClosing(m_streams, half, block, share.part(0.4, 0.7)), block, result,
              share.part(0.7, 0.85));
        install(result.matrices, std::array{closing.front(), inner.back()}, block); // the latter may be rescaled
        m_streams.quantized.advance(half, block, share.part(0.85, 1));
    }
    return result;
}

void BlockPipeline::replay(int layer, const QuantizedBlock& matrices, const Progress& progress)
{
    Block block(m_setup.original.config, m_target, layer, m_setup.device);
    for (const BlockHalf half : {BlockHalf::Mixer, BlockHalf::FeedForward})
        m_streams.original.advance(half, block, shareOf(half, progress.part(0, 0.5)));
    install(matrices, linearRoles(m_setup.original.config), block);
    for (const BlockHalf half : {BlockHalf::Mixer, BlockHalf::FeedForward})
        m_streams.quantized.advance(half, block, shareOf(half, progress.part(0.5, 1)));
}

std::vector<float> BlockPipeline::inputFactors(TensorId id, const Hessian& hessian, const FinishedBlock& result) const
{
    const ModelConfig& config = m_setup.original.config;
    if (id.role != Role::Down || !config.gated || config.feedForwardBias || !result.matrices.contains(Role::Up))
        return {};
    std::vector<float> factors = balancingFactors(m_setup.original.tensors->matrix(id), hessian, m_setup.host.pool());
    keepRowsDivisible(result.matrices.at(Role::Up), factors);
    return factors;
}

std::optional<Hessian> BlockPipeline::outputCosts(TensorId id, const Block& block, const Progress& progress)
{
    const ModelConfig& config = m_setup.original.config;
    const bool last = id.layer == config.layers - 1 && feedsOutputLayer(config);
    Table costs;
    if (id.role == Role::Key && keysNeedCoupling(config))
        costs = keyCosts(m_runner, m_streams.quantized, block, m_setup.host, progress);
    else if (last && id.role == Role::Down)
        costs = residualCosts(m_setup.original, m_runner, m_setup.host);
    else if (last && id.role == Role::Up && config.gated)
        costs = upCosts(m_target, residualCosts(m_setup.original, m_runner, m_setup.host), m_runner,
                        m_streams.quantized, block, m_setup.host, progress);
    if (costs.rows() == 0 || !allFinite(costs.values()))
        return {};
    const double damping = id.role == Role::Key ? 0 : 0.01; // the keys' costs come damped
    const int groupSize = coupledRows(costs.rows());
    return Hessian(std::move(costs), groupSize, damping, m_setup.host, progress, Hessian::Grouping::BySize);
}

void BlockPipeline::solve(int layer, std::span<const Role> roles, Statistics statistics, const Block& block,
                          FinishedBlock& result, const Progress& progress)
{
    const Checkpoint& original = m_setup.original;
    const QuantizeSettings& settings = m_setup.settings;
    std::vector<TensorId> ids;
    for (const Role role : roles)
        if (!m_setup.unquantized.contains({role, layer}))
            ids.push_back({role, layer});
    if (ids.empty())
        return;
    if (!allFinite(statistics.sums.values()) || !allFinite(statistics.drift.sums.values()))
        throw Error({.file = original.tensorFile(ids.front()),
                     .cause = {NIBBLE_TR("The model's values overflow at %1, so its weights are probably damaged."),
                               original.tensorName(ids.front())},
                     .remedy = NIBBLE_TR("Download the model again.")});
    Hessian hessian(std::move(statistics.sums), settings.groupSize, dampingFor(m_tokens) * statistics.ordinaryShare,
                    m_setup.host, progress.part(0, 0.05));
    const Correction correction(std::move(statistics.drift), hessian, correctionStrength, m_setup.host,
                                progress.part(0.05, 0.1));
    const std::vector<float> factors = inputFactors(ids.front(), hessian, result);
    if (!factors.empty())
        hessian.divideInputs(factors);

    const double share = 0.9 / static_cast<double>(ids.size());
    const auto matricesInBlock = static_cast<double>(linearRoles(original.config).size());
    double done = 0.1;
    for (const TensorId id : ids) {
        const std::optional<Hessian> outputs = outputCosts(id, block, progress.part(done, done));
        const Matrix weights = original.tensors->matrix(id);
        Solution solution = solveGptq({weights, symmetricShape(weights.shape, settings.bits, settings.groupSize),
                                       hessian, correction, settings.refitRounds, outputs ? &*outputs : nullptr},
                                      m_setup.host, progress.part(done, done + share));
        finishReading(weights.data);
        done += share;
        if (!factors.empty() && !solution.plain)
            divideRows(result.matrices.at(Role::Up), factors);
        result.matrices[id.role] = std::move(solution.matrix);
        result.error.gptq += solution.error / matricesInBlock;
        result.error.rounded += solution.roundedError / matricesInBlock;

        std::vector kinds(hessian.notes().begin(), hessian.notes().end());
        if (solution.plain)
            kinds.push_back(MatrixNote::Kind::PlainlyRounded);
        if (m_tokens < weights.shape.columns)
            kinds.push_back(MatrixNote::Kind::FewTokens);
        for (const MatrixNote::Kind kind : kinds)
            if (MatrixNote note{kind, original.tensorName(id)}; std::ranges::count(result.notes, note) == 0)
                result.notes.push_back(std::move(note));
    }
}

} // namespace nibble
