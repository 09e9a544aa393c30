#pragma once
#include "core/cpu/common_backend.h"
#include "core/cpu/simd/kernels.h"

namespace nibble::simd {

/// Keys and values in f16, as the panels of an AttentionTask, one KV head after another.
class HalfCache final : public Cache {
public:
    HalfCache(const CacheShape& allocated, const Kernels& kernels, MemoryClaim::Counter& counter);

    static std::uint64_t bytes(const CacheShape& shape, const Kernels& kernels);

    void rotateAndStore(const AttentionOp& op, ThreadPool& pool);
    void attend(const AttentionOp& op, ThreadPool& pool) const;

private:
    std::uint16_t* keys(int kvHead) const;
    std::uint16_t* values(int kvHead) const;
    std::size_t valuePanelStride() const;
    void store(int kvHead, int position, const float* key, const float* value);

    const Kernels& m_kernels;
    HostMemory m_memory;
};

} // namespace nibble::simd
