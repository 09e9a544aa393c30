#pragma once
#include "gpu/cuda/runtime.h"

namespace nibble::cuda {

/// A share in this process's context on one card. The last one ends it, which returns the context's own memory and
/// may clear an error that has stuck.
class Context {
public:
    explicit Context(int card);
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context();

    /// Makes it the calling thread's. Throws what went wrong in a release since.
    void enter() const;
    /// Runs a call that destroys something, unless the card is stuck in its work: that would wait for it.
    void release(const char* call, const std::function<cudaError_t()>& destroy) noexcept;
    /// For every share, and for good.
    void abandon() const;
    /// For any thread.
    std::optional<std::uint64_t> freeBytes() const;

private:
    int m_card;
    Failure m_releaseFailure;
};

} // namespace nibble::cuda
