#include "core/model/packed_layers.h"

namespace nibble {
namespace {

struct SettledGptqLayer final : PackedLayer {
    SettledGptqLayer(GptqLayer stored, std::shared_ptr<const ZeroCoding> coding)
        : layer(std::move(stored)), zeros(std::move(coding))
    {
    }

    const StoredTensor& codes() const override { return layer.tensors().codes; }
    std::string_view format() const override { return "gptq"; }
    int bits() const override { return layer.bits(); }
    MatrixShape shape() const override { return layer.shape(*zeros); }
    Matrix matrix() const override { return layer.matrix(*zeros); }

    GptqLayer layer;
    std::shared_ptr<const ZeroCoding> zeros;
};

} // namespace

bool PackedLayers::holds(const TensorTable& tensors, const std::string& name)
{
    return tensors.contains(name + ".qweight");
}

std::shared_ptr<const PackedLayer> PackedLayers::take(TensorTable& tensors, const std::string& name, int rows,
                                                      int columns, std::vector<std::string>& missing)
{
    const auto part = [&](const char* ending, bool required) {
        auto node = tensors.extract(name + ending);
        if (!node && required)
            missing.push_back(name + ending);
        return node ? std::optional(std::move(node.mapped())) : std::nullopt;
    };
    const auto codes = part(".qweight", true), zeros = part(".qzeros", true), scales = part(".scales", true);
    const auto groups = part(".g_idx", false);
    if (!codes || !zeros || !scales)
        return nullptr;
    const auto taken = std::make_shared<SettledGptqLayer>(
        GptqLayer({*codes, *zeros, *scales, groups}, rows, columns, m_settings.groupSize), m_zeros);
    m_gptqLayers.push_back(&taken->layer);
    return taken;
}

void PackedLayers::settle(Findings& findings)
{
    *m_zeros = reconcile(m_settings, m_gptqLayers, findings);
}

} // namespace nibble
