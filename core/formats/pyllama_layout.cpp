#include "core/base/files.h"
#include "core/formats/format_errors.h"
#include "core/formats/grouped_layer.h"
#include "core/formats/layouts.h"
#include "core/formats/packed_words.h"

#include <algorithm>
#include <cstring>

namespace nibble {
namespace {

constexpr int smallestPyllamaGroup = 32;
constexpr int largestPyllamaGroup = 1024;

/// The codes of the last inputs, for each of a layer's first rows.
std::vector<std::vector<std::uint8_t>> sampleRowEnds(const PackedLayer& layer)
{
    constexpr std::size_t mostRows = 256;
    const Packing packing{layer.bits()};
    const std::size_t rowWords = layer.codes().shape[0];
    const std::size_t rows = layer.codes().shape[1];
    std::vector<std::uint8_t> words(
        std::min<std::size_t>(rowWords, packing.wordsFor(2 * std::int64_t{largestPyllamaGroup})) * wordBytes);
    const std::size_t count = words.size() / wordBytes;
    const SharedBytes stored = layer.codes().data();
    std::vector<std::vector<std::uint8_t>> ends;
    for (std::size_t row = 0; row < std::min(rows, mostRows); ++row) {
        for (std::size_t word = 0; word < count; ++word)
            std::memcpy(&words[word * wordBytes], stored.data() + ((rowWords - count + word) * rows + row) * wordBytes,
                        wordBytes);
        packing.unpack(words, ends.emplace_back(count * wordBits / packing.bits));
    }
    finishReading(stored);
    return ends;
}

/// A scale fitted to a run of weights puts the lowest and the highest code into it. In a sound file that run is the
/// whole row, so its last stretch holds both no more often than the stretch before.
bool lastGroupSpansTheCodes(const PackedLayer& layer)
{
    const auto ends = sampleRowEnds(layer);
    const auto shareSpanning = [&](std::size_t size, std::size_t fromEnd) {
        const auto spans = [&](std::span<const std::uint8_t> codes) {
            const auto [lowest, highest] = std::ranges::minmax(codes.last(fromEnd).first(size));
            return lowest == 0 && highest == (1 << layer.bits()) - 1;
        };
        return static_cast<double>(std::ranges::count_if(ends, spans)) / static_cast<double>(ends.size());
    };
    for (std::size_t size = smallestPyllamaGroup; 2 * size <= ends.front().size(); size *= 2) {
        // Measured at 128: 93% and 38% in a damaged file, 34% and 28% in a sound one.
        const double last = shareSpanning(size, size);
        if (last > 0.75 && last - shareSpanning(size, 2 * size) > 0.25)
            return true;
    }
    return false;
}

} // namespace

SharedLayer pyllamaLayer(const StoredTensor& codes, const StoredTensor& zeros, const StoredTensor& scales,
                         LayerSize size)
{
    requirePackedAs(codes, ElementType::I32);
    const Packing packing = Packing::of(codes, codes.shape.empty() ? 0 : codes.shape.front(), size.columns);
    codes.requireShape({packing.wordsFor(size.columns), size.rows});
    for (const StoredTensor* tensor : {&scales, &zeros}) {
        tensor->requireFloats();
        tensor->requireShape({size.rows, 1});
    }
    const auto codeRows = [=] {
        const SharedBytes stored = codes.data();
        SharedBytes rows(transposeWords(stored.data(), codes.shape[0], size.rows));
        finishReading(stored);
        return rows;
    };
    const auto zeroPoints = [=] {
        const std::vector<float> steps = scales.floats();
        std::vector<float> points = zeros.floats();
        for (std::size_t row = 0; row < points.size(); ++row)
            points[row] = points[row] == 0 ? 0 : points[row] / steps[row];
        return points;
    };
    return groupedLayer({.format = "pyllama",
                         .codes = codes,
                         .packing = packing,
                         .shape = {.rows = size.rows, .columns = size.columns, .groupSize = size.columns},
                         .scales = scales,
                         .codeRows = codeRows,
                         .zeroPoints = zeroPoints});
}

bool looksGroupedByPyllama(std::span<const SharedLayer> layers)
{
    constexpr std::size_t mostSampled = 7; // a block's worth
    const std::size_t sampled = std::min(layers.size(), mostSampled);
    std::size_t marked = 0;
    for (std::size_t index = 0; index < sampled; ++index) // from the middle, where weights have the fewest outliers
        marked += lastGroupSpansTheCodes(*layers[(layers.size() - sampled) / 2 + index]) ? 1 : 0;
    return 2 * marked > sampled;
}

} // namespace nibble
