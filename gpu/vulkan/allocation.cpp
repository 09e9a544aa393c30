#include "gpu/vulkan/allocation.h"

namespace nibble::vulkan {
namespace {

std::uint32_t findMemoryType(const Adapter& adapter, std::uint32_t allowed, gpu::Place place)
{
    constexpr VkMemoryPropertyFlags shared = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    const bool onHost = place == gpu::Place::Host;
    // Drivers list the plainest and fastest types first. Uncached memory is very slow to read the logits from.
    const VkMemoryPropertyFlags liked =
        onHost ? VK_MEMORY_PROPERTY_HOST_CACHED_BIT : VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
    for (const VkMemoryPropertyFlags extra : {liked, 0U})
        for (std::uint32_t index = 0; index < adapter.memory.memoryTypeCount; ++index) {
            const VkMemoryType& type = adapter.memory.memoryTypes[index];
            const VkMemoryPropertyFlags wanted = extra | (onHost ? shared : 0);
            if ((allowed >> index & 1) != 0 && (type.propertyFlags & wanted) == wanted &&
                (onHost || type.heapIndex == adapter.heap))
                return index;
        }
    throw ModuleError(Fault::MissingFeature, "a memory type for storage buffers");
}

} // namespace

Allocation::Allocation(const Device& device, std::uint64_t bytes, gpu::Place place) : m_device(device)
{
    range.bytes = bytes;
    try {
        allocate(place);
    } catch (const ModuleError&) {
        release();
        throw;
    }
}

Allocation::~Allocation()
{
    release();
}

void Allocation::allocate(gpu::Place place)
{
    const VolkDeviceTable& api = m_device.api;
    const VkBufferCreateInfo buffer{.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                                    .size = range.bytes,
                                    .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT |
                                             VK_BUFFER_USAGE_TRANSFER_DST_BIT};
    // A call that fails may leave anything in its result.
    VkBuffer madeBuffer = VK_NULL_HANDLE;
    check(api.vkCreateBuffer(m_device.handle, &buffer, nullptr, &madeBuffer), "vkCreateBuffer");
    range.buffer = madeBuffer;

    VkMemoryRequirements needs{};
    api.vkGetBufferMemoryRequirements(m_device.handle, bufferOf(range), &needs);
    const VkMemoryAllocateInfo memory{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                      .allocationSize = needs.size,
                                      .memoryTypeIndex = findMemoryType(m_device.adapter, needs.memoryTypeBits, place)};
    VkDeviceMemory madeMemory = VK_NULL_HANDLE;
    check(api.vkAllocateMemory(m_device.handle, &memory, nullptr, &madeMemory), "vkAllocateMemory");
    m_memory = madeMemory;
    takenBytes = needs.size;
    check(api.vkBindBufferMemory(m_device.handle, bufferOf(range), m_memory, 0), "vkBindBufferMemory");
    void* address = nullptr;
    if (place == gpu::Place::Host)
        check(api.vkMapMemory(m_device.handle, m_memory, 0, VK_WHOLE_SIZE, 0, &address), "vkMapMemory");
    mapped = static_cast<std::uint8_t*>(address);
}

void Allocation::release()
{
    if (m_device.abandoned())
        return;
    m_device.api.vkDestroyBuffer(m_device.handle, bufferOf(range), nullptr);
    m_device.api.vkFreeMemory(m_device.handle, m_memory, nullptr);
}

} // namespace nibble::vulkan
