#include "core/model/family.h"

namespace nibble {
namespace {

constexpr std::array table{
    Family{.modelType = "llama", .architecture = "LlamaForCausalLM", .title = "Llama"},
};

} // namespace

std::string Family::layerName(TensorId id) const
{
    std::string name(id.role == Role::Head ? "" : prefix);
    if (id.layer >= 0)
        name.append(blockPrefix).append(std::to_string(id.layer)).append(".");
    return name.append(names.at(static_cast<std::size_t>(id.role)));
}

std::span<const Family> families()
{
    return table;
}

} // namespace nibble
