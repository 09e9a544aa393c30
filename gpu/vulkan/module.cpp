#include "gpu/shared/gpu_backend.h"
#include "gpu/vulkan/vulkan_driver.h"

namespace nibble::vulkan {
namespace {

std::vector<Adapter> listAdapters(bool plain)
{
    const std::shared_ptr<const Instance> instance = Instance::acquire();
    std::vector<Adapter> adapters;
    for (VkPhysicalDevice device : instance->devices())
        adapters.emplace_back(instance, device, plain);
    if (adapters.empty())
        throw ModuleError(Fault::NoDriver, "no physical device");
    return adapters;
}

Adapter findAdapter(const std::string& uuid, int index, bool plain)
{
    const std::vector<Adapter> adapters = listAdapters(plain);
    const auto usable = [&](const Adapter& adapter) { return adapter.facts.uuid == uuid && !adapter.facts.unfit; };
    if (index < std::ssize(adapters) && usable(adapters[index]))
        return adapters[index];
    for (const Adapter& adapter : adapters)
        if (usable(adapter))
            return adapter;
    throw ModuleError(Fault::Lost, "it is no longer listed");
}

class VulkanModule final : public GpuModule {
public:
    Failure list(std::vector<GpuFacts>& devices) const noexcept override
    {
        return failureOf([&] {
            for (const Adapter& adapter : listAdapters(false))
                devices.push_back(adapter.facts);
        });
    }

    Failure open(const std::string& uuid, int index, const GpuOptions& options,
                 std::unique_ptr<GpuBackend>& backend) const noexcept override
    {
        return failureOf([&] {
            backend = gpu::makeBackend(
                std::make_unique<VulkanDriver>(findAdapter(uuid, index, options.plain), options.cacheFolder),
                options.cautious);
        });
    }
};

} // namespace
} // namespace nibble::vulkan

extern "C" [[gnu::visibility("default")]] const nibble::GpuModule* NIBBLE_MODULE_ENTRY()
{
    static const nibble::vulkan::VulkanModule module;
    return &module;
}
