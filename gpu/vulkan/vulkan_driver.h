#pragma once
#include "gpu/vulkan/pipelines.h"
#include "gpu/vulkan/recorder.h"

namespace nibble::vulkan {

class VulkanDriver final : public gpu::Driver {
public:
    VulkanDriver(Adapter adapter, const std::filesystem::path& cacheFolder);

    const GpuFacts& facts() const override { return m_device.adapter.facts; }
    std::optional<std::uint64_t> freeBytes() const override { return m_device.adapter.freeBytes(); }
    std::optional<gpu::Tiling> tiling(bool rounded) const override;

    std::unique_ptr<gpu::Allocation> allocate(std::uint64_t bytes, gpu::Place place) override;
    void* compile(const Kernel& kernel) override { return m_pipelines.get(kernel); }
    void run(std::span<const Command> commands, bool again, std::chrono::seconds patience) override;

private:
    Device m_device;
    Pipelines m_pipelines;
    Recorder m_recorder;
    VkQueue m_queue = VK_NULL_HANDLE;
    VkFence m_fence = VK_NULL_HANDLE;
};

} // namespace nibble::vulkan
