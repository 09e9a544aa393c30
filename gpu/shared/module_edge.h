#pragma once
#include "gpu/shared/module.h"

#include <exception>
#include <functional>

namespace nibble {

/// Thrown inside a module, and caught before its edge.
struct ModuleError : std::exception {
    ModuleError(Fault fault, std::string detail) : failure{fault, std::move(detail)} {}
    const char* what() const noexcept override { return failure.detail.c_str(); }

    Failure failure;
};

/// Of the 16 bytes at `bytes`, as GpuFacts has it.
std::string spellUuid(const void* bytes);

Failure failureOf(const std::function<void()>& work) noexcept;

/// The same back end, whose exceptions become its failure().
std::unique_ptr<GpuBackend> withoutExceptions(std::unique_ptr<GpuBackend> backend);

} // namespace nibble
