#include "core/cpu/host_memory.h"

#include <cstring>
#include <new>

namespace nibble {

constexpr std::align_val_t cacheLine{64};

HostMemory::HostMemory(MemoryClaim::Counter& counter, std::uint64_t bytes)
    : m_data(::operator new(bytes, cacheLine)), m_claim(counter, bytes)
{
    std::memset(m_data.get(), 0, bytes);
}

void HostMemory::Release::operator()(void* data) const
{
    ::operator delete(data, cacheLine);
}

} // namespace nibble
