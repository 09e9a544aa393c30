#pragma once
#include "core/base/system.h"
#include "gpu/shared/module.h"

namespace nibble {

/// What the operating system and the vendors' own libraries tell of graphics cards. For any thread.
class CardMemory {
public:
    /// `root` holds the sys and dev folders. `nvml` is NVIDIA's management library.
    CardMemory(std::filesystem::path root, std::string nvml);
    ~CardMemory();

    /// The whole card, with what all programs use; none if neither NVML nor amdgpu knows it.
    std::optional<SystemMemory> read(const GpuFacts& card) const;
    /// Whether the kernel drives a card that a GPU API should offer.
    bool anyCard() const;

private:
    struct Nvml;

    std::filesystem::path m_root;
    std::unique_ptr<Nvml> m_nvml;
};

} // namespace nibble
