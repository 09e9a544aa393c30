#pragma once
#include "core/cpu/simd/vectors.h"

namespace nibble::simd {

/// Quantized weights times int8 activations. A few tokens stream the packed panel; more share its unpacked codes.
template <typename Isa>
struct CodeTile {
    static void multiplyPanel(const CodeLayout& layout, const std::uint8_t* panel, const RoundedBlock* input,
                              int tokens, float* sums)
    {
        if (layout.bits == 4)
            multiplyAtWidth<4>(layout, panel, input, tokens, sums);
        else
            multiplyAtWidth<8>(layout, panel, input, tokens, sums);
    }

private:
    using V = Vectors<Isa>;
    using Floats = typename Isa::Floats;
    using Ints = typename Isa::Ints;
    static constexpr int lanes = Isa::lanes;
    static constexpr int panelRows = 2 * lanes;
    static constexpr int mostStreamedTokens = 4;
    /// 16 KiB of unpacked codes, which stay in the first-level cache while every token passes.
    static constexpr int chunkBlocks = 16384 / (longestBlock * panelRows);

    struct Group {
        Floats scales[2];
        Floats offsets[2];
    };

    struct UnpackedBlock {
        Group group;
        Ints codes[longestBlock / 4][2];
    };

    /// Walks a panel block by block.
    template <int Bits>
    struct Reader {
        NIBBLE_INLINE const std::uint8_t* nextCodes()
        {
            if (blocksLeft-- == 0)
                readGroup();
            const std::uint8_t* codes = at;
            at += layout.blockColumns * panelRows * Bits / 8;
            return codes;
        }

        NIBBLE_INLINE void readGroup()
        {
            __builtin_prefetch(at + prefetchDistance);
            for (Floats& scales : group.scales) {
                scales = layout.halfScales ? Isa::loadHalves(at) : V::load(at);
                at += lanes * (layout.halfScales ? 2 : 4);
            }
            if (layout.hasOffsets) {
                group.offsets[0] = V::load(at);
                group.offsets[1] = V::load(at + sizeof(Floats));
                at += 2 * sizeof(Floats);
            }
            blocksLeft = layout.blocksPerGroup - 1;
        }

        const CodeLayout layout;
        const std::uint8_t* at;
        int blocksLeft = 0;
        Group group = {};
    };

    NIBBLE_INLINE static Ints nibbles(Ints packed, int shift) { return (packed >> shift) & 0x0F0F0F0F; }

    /// Four columns of codes against every token.
    template <int Bits, int Tokens>
    NIBBLE_INLINE static void step(Ints lowRows, Ints highRows, const RoundedBlock* input, int column,
                                   Ints (&dots)[Tokens][2])
    {
        NIBBLE_UNROLL
        for (int token = 0; token < Tokens; ++token) {
            const Ints values = V::all(V::template load<std::int32_t>(input[token].codes + column));
            dots[token][0] = Isa::template addDot<Bits>(dots[token][0], lowRows, values);
            dots[token][1] = Isa::template addDot<Bits>(dots[token][1], highRows, values);
        }
    }

    /// `Streamed` codes are read as the panel holds them; the others have a byte each.
    template <int Bits, int Tokens, bool Streamed>
    NIBBLE_INLINE static void multiplyBlock(const CodeLayout& layout, const Group& group, const void* blockCodes,
                                            const RoundedBlock* input, float* sums)
    {
        Ints dots[Tokens][2];
        NIBBLE_UNROLL
        for (int token = 0; token < Tokens; ++token)
            dots[token][0] = dots[token][1] = V::all(input[token].start);
        constexpr int stepColumns = Streamed && Bits == 4 ? 8 : 4;
        const auto* codes = static_cast<const std::uint8_t*>(blockCodes);
        int column = 0;
        do {
            if constexpr (Streamed)
                for (std::size_t line = 0; line < 2 * sizeof(Ints); line += 64)
                    __builtin_prefetch(codes + prefetchDistance + line);
            const auto low = V::template load<Ints>(codes), high = V::template load<Ints>(codes + sizeof(Ints));
            if constexpr (stepColumns == 8) {
                step<Bits>(nibbles(low, 0), nibbles(high, 0), input, column, dots);
                step<Bits>(nibbles(low, 4), nibbles(high, 4), input, column + 4, dots);
            } else {
                step<Bits>(low, high, input, column, dots);
            }
            codes += 2 * sizeof(Ints);
            column += stepColumns;
        } while (column < layout.blockColumns);

        NIBBLE_UNROLL
        for (int token = 0; token < Tokens; ++token) {
            NIBBLE_UNROLL
            for (int half = 0; half < 2; ++half) {
                float* at = sums + token * panelRows + half * lanes;
                const Floats dot = V::toFloats(Isa::template finishDot<Bits>(dots[token][half]));
                V::store(at, Isa::fma(dot, group.scales[half] * input[token].scale, V::load(at)));
            }
        }
        if (layout.hasOffsets)
            for (int token = 0; token < Tokens; ++token)
                for (int half = 0; half < 2; ++half) {
                    float* at = sums + token * panelRows + half * lanes;
                    V::store(at, Isa::fma(group.offsets[half], V::all(input[token].sum), V::load(at)));
                }
    }

    template <int Bits, int Tokens>
    [[gnu::noinline]] static void stream(const CodeLayout& layout, const std::uint8_t* panel, const RoundedBlock* input,
                                         float* __restrict sums)
    {
        Reader<Bits> reader{layout, panel};
        for (int block = 0; block < layout.blocks; ++block, input += Tokens) {
            const std::uint8_t* codes = reader.nextCodes();
            multiplyBlock<Bits, Tokens, true>(reader.layout, reader.group, codes, input, sums);
        }
    }

    template <int Bits>
    NIBBLE_INLINE static void unpack(Reader<Bits>& reader, UnpackedBlock& block)
    {
        const std::uint8_t* codes = reader.nextCodes();
        block.group = reader.group;
        for (int quad = 0; quad < reader.layout.blockColumns / 4; quad += 8 / Bits)
            for (int half = 0; half < 2; ++half, codes += sizeof(Ints)) {
                const auto packed = V::template load<Ints>(codes);
                if constexpr (Bits == 4) {
                    block.codes[quad][half] = nibbles(packed, 0);
                    block.codes[quad + 1][half] = nibbles(packed, 4);
                } else {
                    block.codes[quad][half] = packed;
                }
            }
    }

    /// Meanwhile asks for two lines of `upcoming` weights a block.
    template <int Bits, int Tokens>
    [[gnu::noinline]] static void multiplyChunk(const CodeLayout layout, const UnpackedBlock* chunk, int blocks,
                                                const RoundedBlock* input, float* sums, const std::uint8_t* upcoming)
    {
        for (int block = 0; block < blocks; ++block, input += Tokens) {
            __builtin_prefetch(upcoming + 128 * block, 0, 2);
            __builtin_prefetch(upcoming + 128 * block + 64, 0, 2);
            multiplyBlock<Bits, Tokens, false>(layout, chunk[block].group, chunk[block].codes, input, sums);
        }
    }

    template <int Bits>
    static void multiplyAtWidth(const CodeLayout& layout, const std::uint8_t* panel, const RoundedBlock* input,
                                int tokens, float* sums)
    {
        if (tokens <= mostStreamedTokens) {
            withConstant<mostStreamedTokens>(tokens,
                                             [&]<int Tokens>() { stream<Bits, Tokens>(layout, panel, input, sums); });
            return;
        }
        Reader<Bits> reader{layout, panel};
        UnpackedBlock chunk[chunkBlocks];
        for (int firstBlock = 0; firstBlock < layout.blocks; firstBlock += chunkBlocks) {
            const int blocks = layout.blocks - firstBlock < chunkBlocks ? layout.blocks - firstBlock : chunkBlocks;
            for (int block = 0; block < blocks; ++block)
                unpack(reader, chunk[block]);
            const std::uint8_t* upcoming = reader.at;
            for (int first = 0; first < tokens; first += Isa::tileTokens, upcoming += 128 * blocks) {
                const int count = tokens - first < Isa::tileTokens ? tokens - first : Isa::tileTokens;
                const RoundedBlock* tile = input + static_cast<std::size_t>(first) * layout.blocks + firstBlock * count;
                withConstant<Isa::tileTokens>(count, [&]<int Tokens>() {
                    multiplyChunk<Bits, Tokens>(layout, chunk, blocks, tile, sums + first * panelRows, upcoming);
                });
            }
        }
    }
};

} // namespace nibble::simd
