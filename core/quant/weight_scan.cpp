#include "core/quant/weight_scan.h"

#include "core/base/files.h"
#include "core/base/halves.h"
#include "core/compute/plain_rounding.h"
#include "core/runtime/tensor_list.h"

#include <cmath>

namespace nibble {
namespace {

/// Returns the size of the largest weight.
float scanMatrix(const Checkpoint& original, TensorId id)
{
    const Matrix matrix = original.tensors->matrix(id);
    std::vector<float> weights(matrix.shape.columns);
    float largest = 0;
    for (int row = 0; row < matrix.shape.rows; ++row) {
        matrix.decodeRow(row, weights);
        const float size = largestSize(weights);
        if (!std::isfinite(size))
            throw Error(
                {.file = original.tensorFile(id),
                 .cause = {NIBBLE_TR("The tensor %1 holds a value that is not a number."), original.tensorName(id)},
                 .remedy = NIBBLE_TR("Download the model again.")});
        largest = std::max(largest, size);
    }
    finishReading(matrix.data);
    return largest;
}

} // namespace

void scanWeights(const Checkpoint& original, int bits, const Progress& progress)
{
    constexpr float smallestUsefulScale = 0x1p-22F; // four steps of f16
    scanMatrix(original, {Role::Embedding});
    if (!original.config.tiedHead)
        scanMatrix(original, {Role::Head});
    for (int layer = 0; layer < original.config.layers; ++layer)
        for (const Role role : linearRoles(original.config)) {
            progress.report(static_cast<double>(layer) / original.config.layers);
            const TensorId id{role, layer};
            const float largest = scanMatrix(original, id), scale = std::ldexp(largest, 1 - bits);
            if (scale > largestHalf || (scale > 0 && scale < smallestUsefulScale))
                throw Error(
                    {.file = original.tensorFile(id),
                     .cause =
                         {NIBBLE_TR(
                              "The largest weight of %1 is %2, outside the range that GPTQ's 16-bit scales can hold."),
                          original.tensorName(id), largest},
                     .remedy = NIBBLE_TR("Use this model at its original size.")});
        }
}

} // namespace nibble
