#include "core/cpu/cpu_backend.h"

#include "core/base/error.h"
#include "core/cpu/reference/reference_backend.h"
#include "core/cpu/simd/simd_backend.h"

#include <algorithm>
#include <cstdlib>

namespace nibble {

std::string_view cpuPathName(CpuPath path)
{
    if (path == CpuPath::Reference)
        return "reference";
    return path == CpuPath::Avx2 ? "avx2" : "avx512";
}

std::vector<CpuPath> supportedCpuPaths()
{
    std::vector<CpuPath> paths{CpuPath::Reference};
#if defined(__x86_64__)
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma") || !__builtin_cpu_supports("f16c"))
        return paths;
    paths.push_back(CpuPath::Avx2);
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vnni"))
        paths.push_back(CpuPath::Avx512);
#endif
    return paths;
}

CpuPath chosenCpuPath()
{
    const std::vector<CpuPath> paths = supportedCpuPaths();
    const char* named = std::getenv("NIBBLE_CPU");
    if (!named || *named == '\0')
        return paths.back();
    std::string allowed;
    for (const CpuPath path : paths) {
        if (cpuPathName(path) == named)
            return path;
        allowed += (allowed.empty() ? "" : ", ") + std::string(cpuPathName(path));
    }
    throw Error({.cause = {NIBBLE_TR("NIBBLE_CPU is \"%1\", which is not a path that this processor can run."), named},
                 .remedy = {NIBBLE_TR("Unset it, or set it to one of: %1."), allowed}});
}

std::unique_ptr<HostBackend> makeCpuBackend([[maybe_unused]] CpuPath path, int threads)
{
    threads = std::max(threads, 1);
#if defined(__x86_64__)
    if (path != CpuPath::Reference)
        return simd::makeBackend(path == CpuPath::Avx2 ? simd::avx2Kernels() : simd::avx512Kernels(), threads);
#endif
    return makeReferenceBackend(threads);
}

} // namespace nibble
