#include "gpu/cuda/runtime.h"

namespace nibble::cuda {

std::string spellVersion(int version)
{
    return std::to_string(version / 1000) + "." + std::to_string(version % 1000 / 10);
}

Failure failureOf(cudaError_t result, const char* call)
{
    if (result == cudaSuccess)
        return {};
    const std::string code = cudaGetErrorName(result) + std::string(" in ") + call;
    switch (result) {
    case cudaErrorMemoryAllocation:
        return {Fault::OutOfMemory, code};
    case cudaErrorNoDevice:
    case cudaErrorStubLibrary:
        return {Fault::NoDriver, code};
    case cudaErrorInsufficientDriver: // also when there is none
    case cudaErrorUnsupportedPtxVersion:
        if (int version = 0; cudaDriverGetVersion(&version) == cudaSuccess && version > 0)
            return {Fault::OldDriver, "CUDA " + spellVersion(version) + " < " + spellVersion(CUDART_VERSION)};
        return {Fault::NoDriver, code};
    case cudaErrorNoKernelImageForDevice:
        return {Fault::NotBuilt, code};
    case cudaErrorECCUncorrectable:
    case cudaErrorIllegalAddress:
    case cudaErrorLaunchTimeout:
    case cudaErrorLaunchFailure:
    case cudaErrorUnknown:
        return {Fault::Lost, code};
    default:
        return {Fault::StartFailed, code};
    }
}

void check(cudaError_t result, const char* call)
{
    if (const Failure failure = failureOf(result, call))
        throw ModuleError(failure.fault, failure.detail);
}

} // namespace nibble::cuda
