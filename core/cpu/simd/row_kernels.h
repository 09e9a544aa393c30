#pragma once
#include "core/cpu/simd/vectors.h"

namespace nibble::simd {

/// The passes over a token's values that come before and after a product.
template <typename Isa>
struct RowKernels {
    using V = Vectors<Isa>;
    using Floats = typename Isa::Floats;
    using Ints = typename Isa::Ints;
    static constexpr int lanes = Isa::lanes;

    static void roundInput(const CodeLayout& layout, const RoundingTask& task)
    {
        for (int block = 0; block < layout.blocks; ++block) {
            const int first = block * layout.blockColumns;
            const float* values = task.values + first;
            float gathered[longestBlock];
            if (task.gather || first + layout.blockColumns > task.count) {
                for (int column = 0; column < layout.blockColumns; ++column) {
                    const int source = task.gather ? task.gather[first + column] : first + column;
                    gathered[column] = source >= 0 && source < task.count ? task.values[source] : 0;
                }
                values = gathered;
            }
            roundBlock(layout, values, task.blocks[block * task.blockStride]);
        }
    }

    static void writeOutput(const OutputTask& task)
    {
        for (int row = 0; row < task.rows; row += lanes) {
            const int count = task.rows - row;
            const Floats bias = task.bias ? V::loadSome(task.bias + row, count) : Floats{};
            const Floats upBias = task.upBias ? V::loadSome(task.upBias + row, count) : Floats{};
            for (int token = 0; token < task.tokens; ++token) {
                const int at = token * 2 * lanes + row;
                float* output = task.output + token * task.outputStride + row;
                Floats result = V::load(task.sums + at) * task.factor + bias;
                if (task.upSums)
                    result = result / (1.0F + V::exp(-result)) * (V::load(task.upSums + at) + upBias);
                if (task.add)
                    result += V::loadSome(output, count);
                V::storeSome(output, count, result);
            }
        }
    }

    static void norm(const float* input, const float* weight, int width, float epsilon, float* output)
    {
        Floats squares{};
        for (int at = 0; at < width; at += lanes) {
            const Floats values = V::loadSome(input + at, width - at);
            squares = Isa::fma(values, values, squares);
        }
        const float factor = 1 / __builtin_sqrtf(V::sumAcross(squares)[0] / static_cast<float>(width) + epsilon);
        for (int at = 0; at < width; at += lanes)
            V::storeSome(output + at, width - at,
                         V::loadSome(input + at, width - at) * factor * V::loadSome(weight + at, width - at));
    }

    static void toHalves(const float* values, int count, std::uint16_t* halves)
    {
        for (int at = 0; at < count; at += lanes)
            V::storeSome(halves + at, count - at,
                         Isa::toHalves(V::clamp(V::loadSome(values + at, count - at), -65504, 65504)));
    }

private:
    NIBBLE_INLINE static void roundBlock(const CodeLayout& layout, const float* values, RoundedBlock& block)
    {
        // Compared as integers, a NaN is the largest, so it reaches the scale and is not lost.
        Ints largestBits{};
        for (int at = 0; at < layout.blockColumns; at += lanes) {
            const Ints bits = V::template load<Ints>(values + at) & 0x7FFFFFFF;
            largestBits = bits > largestBits ? bits : largestBits;
        }
        const float largest = V::fromBits(V::maxAcross(largestBits))[0];
        const float inverse = largest > 1e-30F ? 127 / largest : 0;
        Ints laneSums{};
        for (int at = 0; at < layout.blockColumns; at += lanes) {
            const Ints codes = V::round(V::load(values + at) * inverse);
            Isa::storeBytes(block.codes + at, codes);
            laneSums += codes;
        }
        const Ints quadSums = V::template sumAcross<4>(laneSums);
        const int earlyPairs = quadSums[0] + quadSums[1], latePairs = quadSums[2] + quadSums[3];
        block.start = Isa::dotStart(layout.bits, earlyPairs, latePairs);
        block.scale = largest / 127;
        block.sum = block.scale * static_cast<float>(earlyPairs + latePairs);
    }
};

} // namespace nibble::simd
