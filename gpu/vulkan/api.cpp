#include "gpu/vulkan/api.h"

#include <mutex>

#define VOLK_IMPLEMENTATION
#include <volk.h>

namespace nibble::vulkan {

void check(VkResult result, const char* call)
{
    const auto fail = [&](Fault fault, const std::string& code) { throw ModuleError(fault, code + " in " + call); };
    switch (result) {
    case VK_ERROR_DEVICE_LOST:
        return fail(Fault::Lost, "VK_ERROR_DEVICE_LOST");
    case VK_ERROR_OUT_OF_DEVICE_MEMORY:
        return fail(Fault::OutOfMemory, "VK_ERROR_OUT_OF_DEVICE_MEMORY");
    case VK_ERROR_OUT_OF_HOST_MEMORY:
        return fail(Fault::OutOfMemory, "VK_ERROR_OUT_OF_HOST_MEMORY");
    case VK_ERROR_INCOMPATIBLE_DRIVER:
        return fail(Fault::NoDriver, "VK_ERROR_INCOMPATIBLE_DRIVER");
    default:
        if (result < 0)
            fail(Fault::StartFailed, "VkResult " + std::to_string(result));
    }
}

std::shared_ptr<const Instance> Instance::acquire()
{
    // volk keeps an instance's functions in globals, so there cannot be two.
    static std::mutex mutex;
    static std::weak_ptr<const Instance> shared;
    const std::lock_guard lock(mutex);
    std::shared_ptr<const Instance> instance = shared.lock();
    if (!instance)
        shared = instance = std::make_shared<const Instance>();
    return instance;
}

Instance::Instance()
{
    if (volkInitialize() != VK_SUCCESS)
        throw ModuleError(Fault::NoLoader, "libvulkan.so.1");
    if (volkGetInstanceVersion() < VK_API_VERSION_1_1)
        throw ModuleError(Fault::OldDriver, "Vulkan 1.0 < 1.1");
    const VkApplicationInfo application{
        .sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .pApplicationName = "Nibble", .apiVersion = VK_API_VERSION_1_1};
    const VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application};
    check(vkCreateInstance(&info, nullptr, &m_handle), "vkCreateInstance");
    volkLoadInstanceOnly(m_handle);
}

Instance::~Instance()
{
    vkDestroyInstance(m_handle, nullptr);
}

std::vector<VkPhysicalDevice> Instance::devices() const
{
    // The loader answers with an error when none of the installed drivers finds a card.
    return enumerate<VkPhysicalDevice>([&](std::uint32_t* count, VkPhysicalDevice* devices) {
        if (vkEnumeratePhysicalDevices(m_handle, count, devices) < 0)
            *count = 0;
    });
}

} // namespace nibble::vulkan
