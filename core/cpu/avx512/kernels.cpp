#if defined(__x86_64__)
#include <immintrin.h>

#include "core/cpu/avx512/isa.h"

namespace nibble::simd {
namespace {

struct Native {};

} // namespace

const Kernels& avx512Kernels()
{
    static constexpr Kernels kernels = kernelTable<Avx512<Native>>("avx512");
    return kernels;
}

} // namespace nibble::simd
#endif
