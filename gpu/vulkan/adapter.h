#pragma once
#include "gpu/vulkan/api.h"

namespace nibble::vulkan {

/// How a prompt is multiplied with quantized weights. Slowest first.
enum class TilePath { Portable, Dot, Matrix };

/// The sizes of an int8 cooperative matrix product.
struct MatrixSizes {
    std::uint32_t tokens = 0;
    std::uint32_t rows = 0;
    std::uint32_t depth = 0;
};

/// What a physical device offers, and what Nibble takes of it.
struct Adapter {
    Adapter(std::shared_ptr<const Instance> owner, VkPhysicalDevice device, bool plain);

    std::optional<std::uint64_t> freeBytes() const;

    std::shared_ptr<const Instance> instance;
    VkPhysicalDevice handle;
    GpuFacts facts;
    std::vector<const char*> extensions; ///< to enable
    VkPhysicalDeviceMemoryProperties memory{};
    std::uint32_t heap = 0; ///< that holds the model
    std::uint32_t queueFamily = 0;
    std::uint32_t subgroupSize = 0;
    bool fullSubgroups = false; ///< can be asked for
    bool hasBudget = false;
    TilePath path = TilePath::Portable;
    MatrixSizes matrix;
};

} // namespace nibble::vulkan
