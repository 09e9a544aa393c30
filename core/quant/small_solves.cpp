#include "core/quant/small_solves.h"

#include <Eigen/Cholesky>

namespace nibble {

std::optional<Table> inverseFactor(TableView<const float> lower)
{
    // With rows and columns reversed, A = L Lᵀ; reversing L⁻¹ again gives U, without inverting A.
    const int size = lower.rows, last = size - 1;
    Eigen::MatrixXd reversed = Eigen::MatrixXd::Zero(size, size);
    for (int row = 0; row < size; ++row)
        for (int column = 0; column <= row; ++column)
            reversed(last - column, last - row) = lower(row, column);
    const Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>> cholesky(reversed);
    if (cholesky.info() != Eigen::Success)
        return std::nullopt;
    Eigen::MatrixXd inverse = Eigen::MatrixXd::Identity(size, size);
    cholesky.matrixL().solveInPlace(inverse);
    if (!inverse.allFinite())
        return std::nullopt;
    Table factor(size, size);
    for (int row = 0; row < size; ++row)
        for (int column = row; column < size; ++column)
            factor[row][column] = static_cast<float>(inverse(last - row, last - column));
    return factor;
}

bool solveInPlace(std::span<const double> lower, std::span<double> values)
{
    const Eigen::Index size = std::ssize(values);
    Eigen::MatrixXd matrix = Eigen::Map<const Eigen::MatrixXd>(lower.data(), size, size).transpose();
    const Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>> cholesky(matrix);
    if (cholesky.info() != Eigen::Success)
        return false;
    Eigen::Map<Eigen::VectorXd> solution(values.data(), size);
    cholesky.solveInPlace(solution);
    return solution.allFinite();
}

} // namespace nibble
