#include "core/quant/column_balance.h"

#include "core/base/halves.h"
#include "core/base/thread_pool.h"
#include "core/compute/plain_rounding.h"
#include "core/quant/row_lanes.h"

#include <cmath>
#include <numeric>

// A group's error is about (Σ over rows of its peak weight²) × (Σ over columns of sensitivity / factor²). With the
// 8-norm for the peak this is smooth, and least where each column has the same share in both sums.

namespace nibble {
namespace {

constexpr int mostSampledRows = 1024;
constexpr int rounds = 12;
constexpr double largestFactor = 8;

double eighthPower(double value)
{
    value *= value;
    value *= value;
    return value * value;
}

/// Evenly spaced rows, each scaled to the same size, as [column][row].
Table sampledRows(const Matrix& weights)
{
    Table sample(weights.shape.columns, std::min(weights.shape.rows, mostSampledRows));
    std::vector<float> decoded(sample.rows());
    for (int row = 0; row < sample.columns(); ++row) {
        weights.decodeRow(static_cast<int>(std::int64_t{row} * weights.shape.rows / sample.columns()), decoded);
        const float size = std::sqrt(sumOfSquares(decoded));
        for (int column = 0; column < sample.rows() && std::isnormal(size); ++column)
            sample[column][row] = decoded[column] / size;
    }
    return sample;
}

/// Each column's part in the sum of the squared peaks.
std::vector<double> peakShares(const std::vector<std::vector<double>>& powers, std::span<const double> factors)
{
    std::vector<double> rowSums(powers.front().size()), shares;
    for (std::size_t column = 0; column < powers.size(); ++column)
        for (std::size_t row = 0; row < rowSums.size(); ++row)
            rowSums[row] += eighthPower(factors[column]) * powers[column][row];
    for (double& sum : rowSums)
        sum = sum > 0 ? std::pow(sum, -0.75) : 0;
    for (std::size_t column = 0; column < powers.size(); ++column)
        shares.push_back(eighthPower(factors[column]) *
                         std::transform_reduce(rowSums.begin(), rowSums.end(), powers[column].begin(), 0.0));
    return shares;
}

std::vector<double> balanceGroup(const Table& sample, std::span<const int> inputs, const Table& inverseFactor)
{
    std::vector<std::vector<double>> powers;
    for (const int input : inputs)
        std::ranges::transform(sample.row(input), std::back_inserter(powers.emplace_back()), eighthPower);
    std::vector<double> factors(inputs.size(), 1), errors(inputs.size());
    for (int round = 0; round < rounds; ++round) {
        const std::vector<double> peaks = peakShares(powers, factors);
        for (int at = 0; at < std::ssize(inputs); ++at)
            errors[at] = 1 / std::pow(inverseFactor[at][at] * factors[at], 2);
        const double ratio = std::reduce(peaks.begin(), peaks.end()) / std::reduce(errors.begin(), errors.end());
        for (std::size_t at = 0; at < inputs.size(); ++at)
            if (peaks[at] > 0)
                factors[at] = std::clamp(factors[at] * std::pow(ratio * errors[at] / peaks[at], 0.1), 1 / largestFactor,
                                         largestFactor);
    }
    return factors;
}

} // namespace

std::vector<float> balancingFactors(const Matrix& weights, const Hessian& hessian, ThreadPool& pool)
{
    const Table sample = sampledRows(weights);
    std::vector<float> factors(weights.shape.columns);
    pool.run(static_cast<int>(hessian.groups().size()), [&](int index, int) {
        const Hessian::Group& group = hessian.groups()[index];
        const auto inputs = hessian.order().subspan(group.first, group.size);
        const std::vector<double> found = balanceGroup(sample, inputs, group.inverse);
        for (int at = 0; at < group.size; ++at)
            factors[inputs[at]] = static_cast<float>(found[at]);
    });
    return factors;
}

void keepRowsDivisible(const Matrix& matrix, std::span<float> factors)
{
    constexpr float smallestNormalHalf = 0x1p-14F;
    const std::size_t groups = matrix.shape.groups();
    for (std::size_t row = 0; row < factors.size(); ++row) {
        const float scale = largestSize(std::span(matrix.scales).subspan(row * groups, groups)) / factors[row];
        if (scale > largestHalf || scale < smallestNormalHalf)
            factors[row] = 1;
    }
}

void divideRows(Matrix& matrix, std::span<const float> factors)
{
    const std::size_t groups = matrix.shape.groups();
    for (std::size_t at = 0; at < matrix.scales.size(); ++at)
        matrix.scales[at] = storableScale(matrix.scales[at] / factors[at / groups]);
}

} // namespace nibble
