#include "gpu/vulkan/device.h"

namespace nibble::vulkan {

Device::Device(Adapter physical) : adapter(std::move(physical))
{
    const float priority = 0.5F;
    const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                        .queueFamilyIndex = adapter.queueFamily,
                                        .queueCount = 1,
                                        .pQueuePriorities = &priority};
    VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                            .queueCreateInfoCount = 1,
                            .pQueueCreateInfos = &queue,
                            .enabledExtensionCount = static_cast<std::uint32_t>(adapter.extensions.size()),
                            .ppEnabledExtensionNames = adapter.extensions.data()};
    VkPhysicalDeviceSubgroupSizeControlFeatures sizeControl{
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_SIZE_CONTROL_FEATURES, .computeFullSubgroups = VK_TRUE};
    VkPhysicalDeviceShaderIntegerDotProductFeatures dot{
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_INTEGER_DOT_PRODUCT_FEATURES,
        .shaderIntegerDotProduct = VK_TRUE};
    VkPhysicalDeviceShaderFloat16Int8Features int8{
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_FLOAT16_INT8_FEATURES, .shaderInt8 = VK_TRUE};
    VkPhysicalDeviceVulkanMemoryModelFeatures model{
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_MEMORY_MODEL_FEATURES, .vulkanMemoryModel = VK_TRUE};
    VkPhysicalDeviceCooperativeMatrixFeaturesKHR matrix{.sType = matrixFeaturesType, .cooperativeMatrix = VK_TRUE};
    if (adapter.fullSubgroups)
        chain(info, sizeControl);
    if (adapter.path == TilePath::Dot)
        chain(info, dot);
    if (adapter.path == TilePath::Matrix) {
        chain(info, int8);
        chain(info, model);
        chain(info, matrix);
    }
    check(vkCreateDevice(adapter.handle, &info, nullptr, &handle), "vkCreateDevice");
    volkLoadDeviceTable(&api, handle);
}

Device::~Device()
{
    if (m_abandoned)
        return;
    for (; !m_destroyers.empty(); m_destroyers.pop_back())
        m_destroyers.back()();
    api.vkDestroyDevice(handle, nullptr);
}

void Device::abandon()
{
    m_abandoned = true;
    // The instance must outlive its devices, and this one never ends.
    [[maybe_unused]] static const auto* const kept = new std::shared_ptr<const Instance>(adapter.instance);
}

} // namespace nibble::vulkan
