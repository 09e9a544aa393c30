#include "core/quant/output_costs.h"

#include "core/base/files.h"
#include "core/quant/row_lanes.h"

#include <cmath>
#include <map>
#include <numeric>
#include <utility>

namespace nibble {
namespace {

constexpr int rowsAtOnce = 512;

std::vector<std::pair<Token, float>> tokenShares(const BatchRunner& runner)
{
    std::map<Token, float> counts;
    float total = 0;
    for (int batch = 0; batch < runner.batches(); ++batch)
        for (const std::vector<Token>& sequence : runner.sequences(batch))
            for (const Token token : sequence) {
                ++counts[token];
                ++total;
            }
    for (auto& [token, count] : counts)
        count /= total;
    return {counts.begin(), counts.end()};
}

/// Σ a aᵀ over the tokens, with a the activated gate.
Table gateSums(const TensorSource& tensors, BatchRunner& runner, Stream& stream, const Block& block, HostBackend& host,
               const Progress& progress)
{
    const ModelConfig& config = runner.config();
    const TensorId id{Role::Gate, config.layers - 1};
    const LoadedTensor gate(describeTensor(config, id), tensors, host);
    const std::size_t hidden = config.feedForwardWidth, most = runner.mostTokens();
    const auto input = host.allocate(most * config.width), gates = host.allocate(most * hidden);
    const auto sums = host.allocate(hidden * hidden);
    for (int batch = 0; batch < runner.batches(); ++batch) {
        progress.report(static_cast<double>(batch) / runner.batches());
        Table values(countTokens(runner.segments(batch)), config.width);
        runner.run(BlockHalf::FeedForward, block, batch, stream.at(batch), [&](Role, const Buffer& normed) {
            runner.backend().read(normed, values.values());
            return false;
        });
        // A sink's gates are far larger than the others', and its prediction hardly counts.
        for (int first = 0; const Segment& segment : runner.segments(batch))
            std::ranges::fill(values.row(std::exchange(first, first + segment.count)), 0.0F);
        host.write(*input, values.values());
        host.matmul(
            {input.get(), values.rows(), std::array{gate.into(gates.get())}, Epilogue::Activate, config.activation});
        host.gram({gates.get(), config.feedForwardWidth, gates.get(), config.feedForwardWidth, values.rows(),
                   sums.get(), true});
    }
    Table table(config.feedForwardWidth, config.feedForwardWidth);
    host.read(*sums, table.values());
    return table;
}

} // namespace

bool feedsOutputLayer(const ModelConfig& config)
{
    return config.normPlace == NormPlace::Before && config.finalNorm && config.tokenWidth == 0;
}

Table residualCosts(const Checkpoint& original, const BatchRunner& runner, HostBackend& host)
{
    const int width = original.config.width;
    const Matrix head = original.tensors->matrix({Role::Head});
    const std::vector<float> gains = original.tensors->normWeight({Role::FinalNorm});
    const std::vector<std::pair<Token, float>> shares = tokenShares(runner);
    Table costs(width, width), mean(1, width);
    for (std::size_t first = 0; first < shares.size(); first += rowsAtOnce) {
        Table rows(static_cast<int>(std::min<std::size_t>(rowsAtOnce, shares.size() - first)), width);
        for (int index = 0; index < rows.rows(); ++index) {
            const auto [token, share] = shares[first + index];
            const std::span<float> row = rows.row(index);
            head.decodeRow(token, row);
            std::ranges::transform(row, gains, row.begin(), std::multiplies());
            if (original.config.norm == NormKind::Layer) {
                const float middle = std::reduce(row.begin(), row.end()) / static_cast<float>(width);
                std::ranges::for_each(row, [middle](float& value) { value -= middle; });
            }
            addScaled(mean.values(), row, share);
            scaleValues(row, std::sqrt(share));
        }
        host.product({rows.view().transposed(), rows.view(), costs.view()});
        finishReading(head.data);
    }
    host.product({mean.view().transposed(), mean.view(), costs.view(), -1}); // softmax ignores a shift of all logits

    // The calibration text's tokens only stand in for those that the model will weigh.
    constexpr float floorShare = 0.1F;
    float floor = 0;
    for (int index = 0; index < width; ++index)
        floor += floorShare * costs[index][index] / static_cast<float>(width);
    for (int index = 0; index < width; ++index)
        costs[index][index] += floor;
    return costs;
}

Table upCosts(const TensorSource& tensors, const Table& residual, BatchRunner& runner, Stream& stream,
              const Block& block, HostBackend& host, const Progress& progress)
{
    Table costs = gateSums(tensors, runner, stream, block, host, progress.part(0, 0.6));
    const Matrix stored = tensors.matrix({Role::Down, runner.config().layers - 1});
    Table down(stored.shape.rows, stored.shape.columns);
    for (int row = 0; row < down.rows(); ++row)
        stored.decodeRow(row, down.row(row));
    for (int first = 0; first < costs.rows(); first += rowsAtOnce) {
        progress.report(0.6 + 0.4 * first / costs.rows());
        const int count = std::min(rowsAtOnce, costs.rows() - first);
        const Table weighed =
            multiplied(host, down.view().part(0, first, down.rows(), count).transposed(), residual.view());
        const Table overlaps = multiplied(host, weighed.view(), down.view().part(0, 0, down.rows(), first + count));
        for (int row = 0; row < count; ++row) {
            std::ranges::transform(overlaps.row(row), costs.row(first + row), costs[first + row], std::multiplies());
            costs[first + row][first + row] *= 1.05F; // damping, for each output by itself
        }
    }
    return costs;
}

} // namespace nibble
