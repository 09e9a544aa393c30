#pragma once
#include "gpu/shared/module_edge.h"

#include <volk.h>

#include <vector>

// Debian 12's headers are older than cooperative matrices.
#ifndef VK_KHR_cooperative_matrix
struct VkPhysicalDeviceCooperativeMatrixFeaturesKHR {
    VkStructureType sType;
    void* pNext;
    VkBool32 cooperativeMatrix;
    VkBool32 cooperativeMatrixRobustBufferAccess;
};
struct VkCooperativeMatrixPropertiesKHR {
    VkStructureType sType;
    void* pNext;
    std::uint32_t MSize, NSize, KSize;             // NOLINT(readability-identifier-naming)
    std::uint32_t AType, BType, CType, ResultType; // NOLINT(readability-identifier-naming)
    VkBool32 saturatingAccumulation;
    std::uint32_t scope;
};
#endif

namespace nibble::vulkan {

constexpr auto matrixFeaturesType = static_cast<VkStructureType>(1000506000);
constexpr auto matrixPropertiesType = static_cast<VkStructureType>(1000506001);

/// Throws a ModuleError for a result that is an error.
void check(VkResult result, const char* call);

/// The result of a call that is made twice: for the count, and then for the items.
template <typename Item, typename Call>
std::vector<Item> enumerate(const Call& call, const Item& blank = {})
{
    std::uint32_t count = 0;
    call(&count, nullptr);
    std::vector<Item> items(count, blank);
    call(&count, items.data());
    items.resize(count);
    return items;
}

/// Puts `link` into the chain of structures that starts at `head`.
template <typename Head, typename Link>
void chain(Head& head, Link& link)
{
    link.pNext = const_cast<void*>(static_cast<const void*>(head.pNext));
    head.pNext = &link;
}

/// The loader, and the one instance that all devices share while any is open.
class Instance {
public:
    static std::shared_ptr<const Instance> acquire();

    Instance();
    Instance(const Instance&) = delete;
    Instance& operator=(const Instance&) = delete;
    ~Instance();

    VkInstance handle() const { return m_handle; }
    std::vector<VkPhysicalDevice> devices() const;

private:
    VkInstance m_handle = VK_NULL_HANDLE;
};

} // namespace nibble::vulkan
