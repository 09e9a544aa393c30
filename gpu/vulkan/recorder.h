#pragma once
#include "gpu/vulkan/allocation.h"
#include "gpu/vulkan/shaders.h"

#include <array>

namespace nibble::vulkan {

/// A dispatch; or without a pipeline, a copy from the first range to the second, or the zeroing of the only one.
/// It has no padding, so two can be compared as bytes.
struct Command {
    VkPipeline pipeline = VK_NULL_HANDLE;
    std::array<Range, mostBindings> ranges{};
    std::array<std::uint32_t, mostConstants> constants{};
    std::array<std::uint32_t, 3> workgroups{};
    std::uint16_t rangeCount = 0;
    std::uint16_t written = 0; ///< a bit for each range
};

/// Turns commands into a command buffer, with a barrier wherever one touches what an earlier one wrote or read.
class Recorder {
public:
    Recorder(Device& device, VkPipelineLayout layout);

    /// The steps of a reply differ only in the contents of buffers, so most need no recording at all.
    VkCommandBuffer record(const std::vector<Command>& commands);
    /// For when a buffer is destroyed: its handle may come back as another's.
    void forget() { m_recorded.clear(); }

private:
    void barrier(VkPipelineStageFlags stages, VkAccessFlags access);
    void orderAfterEarlier(const Command& command);
    void recordDispatch(const Command& command);

    const Device& m_device;
    VkPipelineLayout m_layout;
    VkCommandPool m_pool = VK_NULL_HANDLE;
    VkCommandBuffer m_buffer = VK_NULL_HANDLE;
    std::vector<Command> m_recorded;
    std::vector<Range> m_read; ///< since the last barrier, as is the next
    std::vector<Range> m_written;
};

} // namespace nibble::vulkan
