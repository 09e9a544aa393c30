#include "core/model/packed_layers.h"

#include <algorithm>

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

/// AWQ has GPTQ's names, but packs along the outputs.
bool isAwq(const StoredTensor& codes, const StoredTensor& scales)
{
    return codes.shape.size() == 2 && scales.shape.size() == 2 && codes.shape[1] * 8 == scales.shape[1];
}

} // namespace

/// Takes the tensors of one layer out of the table.
class PackedLayers::Parts {
public:
    Parts(TensorTable& tensors, const std::string& name, std::vector<std::string>& missing)
        : m_tensors(tensors), m_name(name), m_missing(missing)
    {
    }

    bool has(const char* ending) const { return m_tensors.contains(m_name + ending); }
    bool complete() const { return m_complete; }

    std::optional<StoredTensor> take(const char* ending, bool required = true)
    {
        auto node = m_tensors.extract(m_name + ending);
        if (!node && required) {
            m_missing.push_back(m_name + ending);
            m_complete = false;
        }
        return node ? std::optional(std::move(node.mapped())) : std::nullopt;
    }

private:
    TensorTable& m_tensors;
    const std::string& m_name;
    std::vector<std::string>& m_missing;
    bool m_complete = true;
};

bool PackedLayers::holds(const TensorTable& tensors, const std::string& name)
{
    // The last two are the names that the llama2 dialect gives, as its files have none.
    constexpr const char* endings[]{".qweight", ".weight_packed", ".quant_weight", ".codes4", ".codes8"};
    return std::ranges::any_of(endings, [&](const char* ending) { return tensors.contains(name + ending); });
}

SharedLayer PackedLayers::take(TensorTable& tensors, const std::string& name, int rows, int columns,
                               std::vector<std::string>& missing)
{
    m_tookAny = true;
    Parts parts(tensors, name, missing);
    const auto own = m_settings.layerGroupSizes.find(name);
    const LayerSize size{rows, columns, own == m_settings.layerGroupSizes.end() ? m_settings.groupSize : own->second};
    if (parts.has(".qweight")) {
        const auto inputScales = parts.take(".input_scale", false);
        const SharedLayer layer = takeQweight(parts, size);
        return layer && inputScales ? withScaledInputs(layer, *inputScales, size) : layer;
    }
    if (parts.has(".weight_packed"))
        return takeCompressed(parts, size);
    const auto scales = parts.take(".scales");
    if (const auto bytes = parts.take(".codes8", false))
        return parts.complete() ? llama2cLayer(*bytes, *scales, size) : nullptr;
    const auto zeros = parts.take(".zeros");
    if (const auto nibbles = parts.take(".quant_weight", false))
        return parts.complete() ? litLayer(*nibbles, *zeros, *scales, size) : nullptr;
    const auto codes = parts.take(".codes4"), order = parts.take(".perm", false);
    return parts.complete() ? llama2rsLayer(*codes, *zeros, *scales, order, size) : nullptr;
}

SharedLayer PackedLayers::takeQweight(Parts& parts, LayerSize size)
{
    const bool floatZeros = parts.has(".zeros");
    const auto codes = parts.take(".qweight"), zeros = parts.take(floatZeros ? ".zeros" : ".qzeros");
    const auto scales = parts.take(".scales");
    const auto groups = floatZeros ? std::nullopt : parts.take(".g_idx", false);
    if (!parts.complete())
        return nullptr;
    if (floatZeros)
        return m_pyllamaLayers.emplace_back(pyllamaLayer(*codes, *zeros, *scales, size));
    if (!groups && isAwq(*codes, *scales))
        return awqLayer(*codes, *zeros, *scales, size);
    const auto taken = std::make_shared<SettledGptqLayer>(
        GptqLayer({*codes, *zeros, *scales, groups}, size.rows, size.columns, size.statedGroupSize), m_zeros);
    m_gptqLayers.push_back(&taken->layer);
    return taken;
}

SharedLayer PackedLayers::takeCompressed(Parts& parts, LayerSize size) const
{
    const auto codes = parts.take(".weight_packed"), scales = parts.take(".weight_scale");
    const auto shape = parts.take(".weight_shape", false);
    const auto zeros = parts.take(".weight_zero_point", m_settings.needsZeroPoints);
    const auto groups = parts.take(".weight_g_idx", m_settings.shuffledGroups);
    return parts.complete() ? compressedLayer({*codes, *scales, shape, zeros, groups}, size) : nullptr;
}

void PackedLayers::settle(Findings& findings)
{
    if (!m_tookAny)
        warnIfClaimedQuantized(m_settings, findings);
    if (m_settings.valuesUnknown)
        return;
    if (!m_gptqLayers.empty())
        *m_zeros = reconcile(m_settings, m_gptqLayers, findings);
    if (looksGroupedByPyllama(m_pyllamaLayers))
        findings.warn(
            NIBBLE_TR("The weights look damaged"),
            {m_pyllamaLayers.front()->codes().file,
             NIBBLE_TR("pyllama seems to have saved it with --groupsize, which loses most of the scales."),
             NIBBLE_TR("Expect senseless replies. Open the original model instead, and quantize it with Nibble.")},
            {{Offer::Kind::Original}});
}

} // namespace nibble
