#include "gpu/cuda/context.h"

#include <map>
#include <mutex>

namespace nibble::cuda {
namespace {

// The runtime has one context on each card for the whole process.
std::mutex sharesMutex;
std::map<int, int> sharesByCard;

} // namespace

Context::Context(int card) : m_card(card)
{
    const std::lock_guard lock(sharesMutex);
    enter();
    ++sharesByCard[card];
}

Context::~Context()
{
    const std::lock_guard lock(sharesMutex);
    if (m_abandoned || --sharesByCard[m_card] > 0)
        return;
    // Even a context that has failed is selected, and the reset is what mends it. No one is left to tell otherwise.
    if (const cudaError_t selected = cudaSetDevice(m_card); selected != cudaErrorInvalidDevice)
        m_releaseFailure = failureOf(cudaDeviceReset(), "cudaDeviceReset");
}

void Context::enter() const
{
    if (m_releaseFailure)
        throw ModuleError(m_releaseFailure.fault, m_releaseFailure.detail);
    check(cudaSetDevice(m_card), "cudaSetDevice");
}

void Context::release(const char* call, const std::function<cudaError_t()>& destroy) noexcept
{
    if (m_abandoned)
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
