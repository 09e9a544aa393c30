#pragma once
#include "core/base/system.h"
#include "gpu/shared/module.h"

namespace nibble {

struct CardSensors {
    std::optional<int> loadPercent;
    std::optional<int> celsius;
};

/// What the operating system and the vendors' own libraries tell of graphics cards. For any thread.
class CardReader {
public:
    /// `root` holds the sys and dev folders. `nvml` is NVIDIA's management library.
    CardReader(std::filesystem::path root, std::string nvml);
    ~CardReader();

    /// The whole card, with what all programs use; none if neither NVML nor amdgpu knows it.
    std::optional<SystemMemory> read(const GpuFacts& card) const;
    /// Only NVML is asked.
    CardSensors sense(const GpuFacts& card) const;
    /// Whether the kernel drives a card that a GPU API should offer.
    bool anyCard(bool onlyNvidia) const;

private:
    struct Nvml;

    std::filesystem::path m_root;
    std::unique_ptr<Nvml> m_nvml;
};

} // namespace nibble
