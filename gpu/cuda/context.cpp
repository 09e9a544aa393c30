#include "gpu/cuda/context.h"

#include <atomic>
#include <map>
#include <mutex>

namespace nibble::cuda {
namespace {

// The runtime has one context on each card for the whole process.
std::mutex sharesMutex;
std::map<int, int> sharesByCard;
std::atomic<std::uint64_t> stuckCards = 0; ///< a bit for each

bool isStuck(int card)
{
    return (stuckCards >> card % 64 & 1) != 0;
}

} // namespace

Context::Context(int card) : m_card(card)
{
    const std::lock_guard lock(sharesMutex);
    enter();
    ++sharesByCard[card];
}

void Context::abandon() const
{
    stuckCards |= std::uint64_t{1} << m_card % 64;
}

Context::~Context()
{
    const std::lock_guard lock(sharesMutex);
    if (--sharesByCard[m_card] > 0 || isStuck(m_card))
        return;
    // Even a context that has failed is selected, and only a reset can mend it. No one is left to tell otherwise.
    if (const cudaError_t selected = cudaSetDevice(m_card); selected != cudaErrorInvalidDevice)
        m_releaseFailure = failureOf(cudaDeviceReset(), "cudaDeviceReset");
}

void Context::enter() const
{
    if (isStuck(m_card))
        throw ModuleError(Fault::Lost, "earlier work has not ended");
    if (m_releaseFailure)
        throw ModuleError(m_releaseFailure.fault, m_releaseFailure.detail);
    check(cudaSetDevice(m_card), "cudaSetDevice");
}

void Context::release(const char* call, const std::function<cudaError_t()>& destroy) noexcept
{
    if (isStuck(m_card))
        return;
    const Failure failure = nibble::failureOf([&] {
        check(cudaSetDevice(m_card), "cudaSetDevice");
        check(destroy(), call);
    });
    if (!m_releaseFailure)
        m_releaseFailure = failure;
}

std::optional<std::uint64_t> Context::freeBytes() const
{
    std::size_t free = 0, total = 0;
    if (cudaSetDevice(m_card) != cudaSuccess || cudaMemGetInfo(&free, &total) != cudaSuccess)
        return {};
    return free;
}

} // namespace nibble::cuda
