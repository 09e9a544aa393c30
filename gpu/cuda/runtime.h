#pragma once
#include "gpu/shared/module_edge.h"

#include <cuda_runtime_api.h>

namespace nibble::cuda {

Failure failureOf(cudaError_t result, const char* call);

/// Throws a ModuleError for a result that is an error.
void check(cudaError_t result, const char* call);

/// "13.0" for 13000.
std::string spellVersion(int version);

} // namespace nibble::cuda
