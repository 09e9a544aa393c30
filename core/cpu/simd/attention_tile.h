#pragma once
#include "core/cpu/simd/float_tile.h"

namespace nibble::simd {

/// Attention with a running maximum and sum. Keys are cut into blocks at fixed positions, and a hidden key has a weight
/// of exactly zero, so a query's result does not depend on the others in its tile.
template <typename Isa>
struct AttentionTile {
    static void attend(const AttentionTask& task)
    {
        AttentionTile tile(task);
        const int keys = task.visible[task.count - 1];
        for (int first = task.firstVisible[0] / blockKeys * blockKeys; first < keys; first += blockKeys)
            tile.addBlock(first, keys - first < blockKeys ? keys - first : blockKeys);
        tile.writeOutputs();
    }

private:
    using V = Vectors<Isa>;
    using Tile = FloatTile<Isa>;
    using Floats = typename Isa::Floats;
    static constexpr int lanes = Isa::lanes;
    static constexpr int panelRows = 2 * lanes;
    static constexpr int blockKeys = 128;
    static constexpr float hidden = -__builtin_inff();

    explicit AttentionTile(const AttentionTask& task)
        : m_task(task), m_paddedHead((task.headSize + panelRows - 1) / panelRows * panelRows)
    {
        for (int query = 0; query < task.count; ++query) {
            for (int at = 0; at < task.headSize; ++at)
                m_queries[at * task.count + query] = task.queries[query][at] * task.scale;
            for (int at = 0; at < m_paddedHead; at += lanes)
                V::store(m_sums + query * m_paddedHead + at, Floats{});
            m_highest[query] = -__FLT_MAX__; // finite, since a window may hide all of the first block
            m_totals[query] = Floats{};
        }
    }

    void addBlock(int first, int keys)
    {
        const int paddedKeys = (keys + panelRows - 1) / panelRows * panelRows;
        for (int query = 0; query < m_task.count; ++query)
            for (int key = 0; key < paddedKeys; key += lanes)
                V::store(m_scores + query * blockKeys + key, Floats{});
        withConstant<Isa::tileTokens>(m_task.count, [&]<int Queries>() {
            for (int key = 0; key < keys; key += panelRows)
                Tile::template multiply<FloatType::F16, Queries>(m_task.keys + static_cast<std::size_t>(first + key) *
                                                                                   m_task.headSize,
                                                                 m_task.headSize, m_queries, m_scores + key, blockKeys);
        });
        for (int query = 0; query < m_task.count; ++query)
            weighScores(query, m_task.firstVisible[query] - first, m_task.visible[query] - first, paddedKeys);
        withConstant<Isa::tileTokens>(m_task.count, [&]<int Queries>() {
            for (int panel = 0; panel < m_paddedHead / panelRows; ++panel)
                Tile::template multiply<FloatType::F16, Queries, blockKeys>(
                    m_task.values + panel * m_task.valuePanelStride + static_cast<std::size_t>(first) * panelRows, keys,
                    m_scores, m_sums + panel * panelRows, m_paddedHead);
        });
    }

    /// Turns a query's scores into weights, and rescales what it has summed if its maximum rises.
    void weighScores(int query, int firstVisible, int visible, int paddedKeys)
    {
        float* scores = m_scores + query * blockKeys;
        for (int key = 0; m_task.cap > 0 && key < paddedKeys; key += lanes)
            V::store(scores + key, V::tanh(V::load(scores + key) / m_task.cap) * m_task.cap);
        for (int key = 0; key < firstVisible && key < paddedKeys; ++key)
            scores[key] = hidden;
        for (int key = visible > 0 ? visible : 0; key < paddedKeys; ++key)
            scores[key] = hidden;
        Floats highest = V::all(m_highest[query]);
        for (int key = 0; key < paddedKeys; key += lanes) {
            const Floats next = V::load(scores + key);
            highest = next > highest ? next : highest;
        }
        highest = V::maxAcross(highest);
        if (highest[0] > m_highest[query]) {
            const Floats factor = V::exp(m_highest[query] - highest);
            for (int at = query * m_paddedHead; at < (query + 1) * m_paddedHead; at += lanes)
                V::store(m_sums + at, V::load(m_sums + at) * factor);
            m_totals[query] *= factor;
            m_highest[query] = highest[0];
        }
        Floats total = m_totals[query];
        for (int key = 0; key < paddedKeys; key += lanes) {
            const Floats weights = V::exp(V::load(scores + key) - highest);
            V::store(scores + key, weights);
            total += weights;
        }
        m_totals[query] = total;
    }

    void writeOutputs()
    {
        for (int query = 0; query < m_task.count; ++query) {
            const Floats total = V::sumAcross(m_totals[query]);
            for (int at = 0; at < m_task.headSize; at += lanes)
                V::storeSome(m_task.outputs[query] + at, m_task.headSize - at,
                             V::load(m_sums + query * m_paddedHead + at) / total);
        }
    }

    Floats m_totals[Isa::tileTokens];
    alignas(64) float m_queries[Isa::tileTokens * longestHead];
    alignas(64) float m_sums[Isa::tileTokens * longestHead];
    alignas(64) float m_scores[Isa::tileTokens * blockKeys];
    float m_highest[Isa::tileTokens];
    const AttentionTask& m_task;
    int m_paddedHead;
};

} // namespace nibble::simd
