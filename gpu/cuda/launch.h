#pragma once
#include <cstdint>

namespace nibble::cuda {

/// The one argument of every kernel. A product may have several parts, which share out the blocks along x.
struct Launch {
    struct Part {
        void* bound[7];
        std::uint32_t constants[16];
        unsigned firstBlock;
    };
    static constexpr int mostParts = 3;

    Part parts[mostParts];
    int partCount;
};

/// 16 bytes that move as one.
template <typename Value>
struct alignas(16) Four {
    Value at[4];
};
using Word = Four<std::uint32_t>;
using Quad = Four<float>;

struct Pair {
    float low;
    float high;
};

// A block of the tensor-core product.
constexpr int tileThreads = 128, tileRows = 128, tileTokens = 64;

} // namespace nibble::cuda
