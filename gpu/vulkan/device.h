#pragma once
#include "gpu/vulkan/adapter.h"

namespace nibble::vulkan {

/// An open device, with its functions.
class Device {
public:
    explicit Device(Adapter physical);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    /// Makes an object that lives as long as the device.
    template <typename Handle, typename Info>
    Handle create(VkResult (*make)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
                  void (*destroy)(VkDevice, Handle, const VkAllocationCallbacks*), const Info& info, const char* call)
    {
        Handle made = VK_NULL_HANDLE;
        check(make(handle, &info, nullptr, &made), call);
        keep(made, destroy);
        return made;
    }
    template <typename Handle>
    void keep(Handle made, void (*destroy)(VkDevice, Handle, const VkAllocationCallbacks*))
    {
        m_destroyers.emplace_back([this, made, destroy] { destroy(handle, made, nullptr); });
    }

    /// For a device that is stuck in its work. Nothing is destroyed after this, since that would wait for it.
    void abandon();
    bool abandoned() const { return m_abandoned; }

    const Adapter adapter;
    VkDevice handle = VK_NULL_HANDLE;
    VolkDeviceTable api{};

private:
    std::vector<std::function<void()>> m_destroyers;
    bool m_abandoned = false;
};

} // namespace nibble::vulkan
