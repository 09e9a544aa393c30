#pragma once
#include "gpu/vulkan/device.h"
#include "gpu/vulkan/shaders.h"

#include <map>

namespace nibble::vulkan {

using gpu::Kernel;

/// Compiles each kernel once, and keeps the driver's work in a file for the next start.
class Pipelines {
public:
    Pipelines(Device& device, const std::filesystem::path& cacheFolder);
    Pipelines(const Pipelines&) = delete;
    Pipelines& operator=(const Pipelines&) = delete;
    ~Pipelines();

    VkPipeline get(const Kernel& kernel);
    VkPipelineLayout layout() const { return m_layout; }

private:
    VkShaderModule moduleOf(Shader shader);

    Device& m_device;
    std::filesystem::path m_file;
    std::size_t m_savedBytes = 0;
    VkPipelineLayout m_layout = VK_NULL_HANDLE;
    VkPipelineCache m_cache = VK_NULL_HANDLE;
    std::map<Shader, VkShaderModule> m_modules;
    std::map<Kernel, VkPipeline> m_pipelines;
};

} // namespace nibble::vulkan
