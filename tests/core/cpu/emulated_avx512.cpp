#include "tests/core/cpu/emulated_avx512.h"

#define SIMDE_NO_NATIVE
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512/dpbusd.h>
#include <simde/x86/avx512/fmadd.h>
#include <simde/x86/f16c.h>

#include <cstring>

// Debian 12's SIMDe has the half-float conversions at 256 bits only, so the wide ones are two of those. Nibble never
// masks a lane.
#undef _mm512_maskz_cvtps_ph
#undef _mm512_maskz_cvtph_ps
// NOLINTBEGIN(bugprone-reserved-identifier): these stand in for the intrinsics
#define _mm512_maskz_cvtps_ph(mask, values, rounding) narrowByHalves(values)
#define _mm512_maskz_cvtph_ps(mask, halves) widenByHalves(halves)
// NOLINTEND(bugprone-reserved-identifier)

namespace {

struct Emulated {};

simde__m256i narrowByHalves(simde__m512 values)
{
    simde__m256 parts[2];
    std::memcpy(parts, &values, sizeof parts);
    return simde_mm256_set_m128i(simde_mm256_cvtps_ph(parts[1], 0), simde_mm256_cvtps_ph(parts[0], 0));
}

simde__m512 widenByHalves(simde__m256i halves)
{
    const simde__m256 parts[] = {simde_mm256_cvtph_ps(simde_mm256_castsi256_si128(halves)),
                                 simde_mm256_cvtph_ps(simde_mm256_extractf128_si256(halves, 1))};
    simde__m512 values;
    std::memcpy(&values, parts, sizeof parts);
    return values;
}

} // namespace

#include "core/cpu/avx512/isa.h"

namespace nibble::testing {

const simd::Kernels& emulatedAvx512Kernels()
{
    static constexpr simd::Kernels kernels = simd::kernelTable<simd::Avx512<Emulated>>("avx512 on SIMDe");
    return kernels;
}

} // namespace nibble::testing
