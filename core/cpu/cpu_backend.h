#pragma once
#include "core/compute/host_backend.h"

#include <string_view>

namespace nibble {

enum class CpuPath { Reference, Avx2, Avx512 };

/// As NIBBLE_CPU spells it: "reference", "avx2", "avx512".
std::string_view cpuPathName(CpuPath path);

/// The paths that this processor can run, slowest first.
std::vector<CpuPath> supportedCpuPaths();

/// The path that NIBBLE_CPU names, else the fastest. Throws if that is unknown or cannot run here.
CpuPath chosenCpuPath();

std::unique_ptr<HostBackend> makeCpuBackend(CpuPath path, int threads);

} // namespace nibble
