#include "core/formats/container.h"
#include "core/formats/gptq_layer.h"
#include "core/formats/gptq_writer.h"
#include "core/model/family.h"
#include "core/model/gptq_export.h"
#include "core/runtime/tensor_list.h"

// A finished block on disk: a safetensors file with its layers in the GPTQ layout, and a checksum of the matrices.

namespace nibble {
namespace {

constexpr const char* checksumName = "checksum";

std::string nameOf(Role role)
{
    return std::string(llamaNames[role]);
}

/// FNV-1a.
std::int64_t checksumOf(const QuantizedBlock& block)
{
    std::uint64_t hash = 0xCBF29CE484222325;
    const auto mix = [&](std::uint64_t value) { hash = (hash ^ value) * 0x100000001B3; };
    for (const auto& [role, matrix] : block) {
        mix(static_cast<std::uint64_t>(role));
        mix(matrix.shape.groupSize);
        mix(matrix.offsets.size() + matrix.columnOrder.size());
        for (const std::uint8_t codes : matrix.data.span())
            mix(codes);
        for (const float scale : matrix.scales)
            mix(std::bit_cast<std::uint32_t>(scale));
    }
    return static_cast<std::int64_t>(hash);
}

Error damaged(const std::filesystem::path& file)
{
    return Error({file, NIBBLE_TR("This saved block is damaged."), NIBBLE_TR("Delete it, and quantize again.")});
}

Matrix loadMatrix(const TensorTable& tensors, const std::string& name, const std::filesystem::path& file)
{
    const auto part = [&](const char* ending, std::size_t dimensions) {
        const auto found = tensors.find(name + ending);
        if (found == tensors.end() || found->second.shape.size() != dimensions || found->second.shape.back() < 1 ||
            found->second.shape.back() > 1 << 24)
            throw damaged(file);
        return found->second;
    };
    const GptqTensors parts{part(".qweight", 2), part(".qzeros", 2), part(".scales", 2), part(".g_idx", 1)};
    return GptqLayer(parts, static_cast<int>(parts.scales.shape[1]), static_cast<int>(parts.groups->shape[0]))
        .matrix(ZeroCoding::MinusOne);
}

} // namespace

void saveQuantizedBlock(const std::filesystem::path& file, const QuantizedBlock& block)
{
    std::vector<PlannedTensor> plan{{checksumName, ElementType::I64, {1}}};
    for (const auto& [role, matrix] : block)
        planGptqLayer(plan, nameOf(role), matrix.shape);
    SafetensorsWriter writer(file, plan);
    const std::int64_t checksum = checksumOf(block);
    writer.write({reinterpret_cast<const std::uint8_t*>(&checksum), sizeof checksum});
    for (const auto& [role, matrix] : block)
        writeGptqLayer(writer, matrix);
    writer.commit();
}

QuantizedBlock loadQuantizedBlock(const std::filesystem::path& file)
{
    const TensorTable tensors = readTensorFile(file);
    QuantizedBlock block;
    for (const Role role : linearRoles(ModelConfig())) {
        if (tensors.contains(nameOf(role) + ".qweight"))
            block.emplace(role, loadMatrix(tensors, nameOf(role), file));
    }
    const auto checksum = tensors.find(checksumName);
    if (checksum == tensors.end() || checksum->second.integers() != std::vector{checksumOf(block)})
        throw damaged(file);
    return block;
}

} // namespace nibble
