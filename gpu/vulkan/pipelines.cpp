#include "gpu/vulkan/pipelines.h"

#include "core/base/files.h"
#include "core/base/rounding.h"

namespace nibble::vulkan {
namespace {

/// Drivers check that cached data is theirs, but some crash if it is damaged.
std::string sealOf(std::string_view data)
{
    return std::to_string(std::hash<std::string_view>()(data)) + "\n";
}

std::string readSealed(const std::filesystem::path& file)
try {
    const std::string text = readFile(file);
    std::string data = text.substr(text.find('\n') + 1);
    return text == sealOf(data) + data ? data : "";
} catch (const Error&) {
    return {};
}

VkPipelineLayout createLayout(Device& device)
{
    std::array<VkDescriptorSetLayoutBinding, gpu::mostBindings> bindings{};
    for (std::uint32_t index = 0; index < gpu::mostBindings; ++index)
        bindings[index] = {index, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1, VK_SHADER_STAGE_COMPUTE_BIT};
    const VkDescriptorSetLayoutCreateInfo setInfo{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                                  .flags = VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT_KHR,
                                                  .bindingCount = gpu::mostBindings,
                                                  .pBindings = bindings.data()};
    VkDescriptorSetLayout set =
        device.create(device.api.vkCreateDescriptorSetLayout, device.api.vkDestroyDescriptorSetLayout, setInfo,
                      "vkCreateDescriptorSetLayout");
    const VkPushConstantRange constants{VK_SHADER_STAGE_COMPUTE_BIT, 0, gpu::mostConstants * sizeof(std::uint32_t)};
    const VkPipelineLayoutCreateInfo info{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                          .setLayoutCount = 1,
                                          .pSetLayouts = &set,
                                          .pushConstantRangeCount = 1,
                                          .pPushConstantRanges = &constants};
    return device.create(device.api.vkCreatePipelineLayout, device.api.vkDestroyPipelineLayout, info,
                         "vkCreatePipelineLayout");
}

} // namespace

Pipelines::Pipelines(Device& device, const std::filesystem::path& cacheFolder)
    : m_device(device), m_layout(createLayout(device))
{
    if (!cacheFolder.empty())
        m_file = cacheFolder / ("vulkan-" + device.adapter.facts.uuid + ".pipelines");
    const std::string saved = readSealed(m_file);
    m_savedBytes = saved.size();
    const VkPipelineCacheCreateInfo info{.sType = VK_STRUCTURE_TYPE_PIPELINE_CACHE_CREATE_INFO,
                                         .initialDataSize = saved.size(),
                                         .pInitialData = saved.data()};
    m_cache = device.create(device.api.vkCreatePipelineCache, device.api.vkDestroyPipelineCache, info,
                            "vkCreatePipelineCache");
}

Pipelines::~Pipelines()
{
    if (m_file.empty() || m_device.abandoned())
        return;
    // A cache that cannot be written costs only time at the next start.
    failureOf([this] {
        const auto fetch = [this](std::size_t& bytes, char* data) {
            return m_device.api.vkGetPipelineCacheData(m_device.handle, m_cache, &bytes, data) == VK_SUCCESS;
        };
        std::size_t bytes = 0;
        if (!fetch(bytes, nullptr) || bytes == m_savedBytes)
            return;
        std::string data(bytes, '\0');
        if (!fetch(bytes, data.data()))
            return;
        data.resize(bytes);
        std::filesystem::create_directories(m_file.parent_path());
        writeFileAtomically(m_file, sealOf(data) + data);
    });
}

VkShaderModule Pipelines::moduleOf(Shader shader)
{
    VkShaderModule& module = m_modules[shader];
    if (!module) {
        const std::span<const std::uint32_t> code = shaderCode(shader);
        const VkShaderModuleCreateInfo info{
            .sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = code.size_bytes(), .pCode = code.data()};
        module = m_device.create(m_device.api.vkCreateShaderModule, m_device.api.vkDestroyShaderModule, info,
                                 "vkCreateShaderModule");
    }
    return module;
}

VkPipeline Pipelines::get(const Kernel& kernel)
{
    if (const auto known = m_pipelines.find(kernel); known != m_pipelines.end())
        return known->second;

    constexpr std::uint32_t count = 1 + std::tuple_size_v<decltype(kernel.constants)>;
    std::array<std::uint32_t, count> values{roundUp(kernel.threads, m_device.adapter.subgroupSize)};
    std::ranges::copy(kernel.constants, values.begin() + 1);
    std::array<VkSpecializationMapEntry, count> entries{};
    for (std::uint32_t index = 0; index < count; ++index)
        entries[index] = {index, index * 4, 4};
    const VkSpecializationInfo specialization{count, entries.data(), sizeof values, values.data()};
    VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                     .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                               .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                                               .module = moduleOf(kernel.shader),
                                               .pName = "main",
                                               .pSpecializationInfo = &specialization},
                                     .layout = m_layout};
    // Only where it is needed: Intel's driver answers with its widest subgroups, which have the fewest registers.
    if (m_device.adapter.fullSubgroups && (kernel.shader == Shader::Stream || kernel.shader == Shader::MatrixTile))
        info.stage.flags = VK_PIPELINE_SHADER_STAGE_CREATE_REQUIRE_FULL_SUBGROUPS_BIT;
    VkPipeline pipeline = VK_NULL_HANDLE;
    check(m_device.api.vkCreateComputePipelines(m_device.handle, m_cache, 1, &info, nullptr, &pipeline),
          "vkCreateComputePipelines");
    m_device.keep(pipeline, m_device.api.vkDestroyPipeline);
    return m_pipelines[kernel] = pipeline;
}

} // namespace nibble::vulkan
