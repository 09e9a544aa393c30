#include "core/base/files.h"
#include "core/model/dialects/llama2_file.h"
#include "core/model/dialects/translation.h"

#include <numeric>

namespace nibble {
namespace {

namespace fs = std::filesystem;

StoredTensor computedFloats(const StoredTensor& source, Dimensions shape, std::function<SharedBytes()> compute)
{
    return {source.name, source.file, ElementType::F32, "F32", std::move(shape), {}, std::move(compute)};
}

/// As [row][group]. Where runs of `runLength` cross the ends of rows, the groups are shorter and repeat their scales.
StoredTensor scalesByRow(const StoredTensor& scales, const Dimensions& matrix, std::int64_t runLength)
{
    const std::int64_t groupSize = std::gcd(matrix[1], runLength);
    const Dimensions shape{matrix[0], matrix[1] / groupSize};
    return computedFloats(scales, shape, [=] {
        const std::vector<float> stored = scales.floats();
        std::vector<float> repeated(countElements(shape));
        for (std::size_t group = 0; group < repeated.size(); ++group)
            repeated[group] = stored[group * groupSize / runLength];
        return SharedBytes(std::move(repeated));
    });
}

/// The embedding is looked up as floats.
StoredTensor unpackedEmbedding(const StoredTensor& codes, const StoredTensor& scales, std::int64_t runLength)
{
    return computedFloats(codes, codes.shape, [=] {
        const std::vector<float> stored = scales.floats();
        std::vector<float> weights(codes.bytes.size());
        for (std::size_t index = 0; index < weights.size(); ++index)
            weights[index] = stored[index / runLength] * static_cast<std::int8_t>(codes.bytes.data()[index]);
        finishReading(codes.bytes);
        return SharedBytes(std::move(weights));
    });
}

TensorTable arrangeLlama2cTensors(const Llama2File& model)
{
    TensorTable tensors;
    for (const auto& [whole, stored] : model.tensors) {
        const BlockName name = splitName(whole, "model.layers.");
        const std::string layer = whole.substr(0, whole.rfind('.'));
        if (name.layer == "model.embed_tokens" && name.ending != ".weight") {
            tensors[layer + ".weight"] = unpackedEmbedding(model.tensors.at(layer + ".codes8"),
                                                           model.tensors.at(layer + ".scales"), model.groupSize);
            continue;
        }
        StoredTensor& tensor = tensors[whole] = stored;
        if (name.ending == ".scales")
            tensor = scalesByRow(stored, model.tensors.at(layer + ".codes8").shape, model.groupSize);
        if (name.layer == "self_attn.q_proj" || name.layer == "self_attn.k_proj")
            tensor = inHuggingFaceRopeOrder(tensor, name.layer == "self_attn.q_proj" ? model.heads : model.kvHeads,
                                            model.width / model.heads);
    }
    return tensors;
}

Setting llama2Config(const Llama2File& model, const fs::path& file)
{
    return asFamily(Setting::object(file, {{"hidden_size", model.width},
                                           {"intermediate_size", model.feedForwardWidth},
                                           {"num_hidden_layers", model.layers},
                                           {"num_attention_heads", model.heads},
                                           {"num_key_value_heads", model.kvHeads},
                                           {"vocab_size", model.vocabulary},
                                           {"max_position_embeddings", model.context},
                                           {"rms_norm_eps", static_cast<double>(model.normEpsilon)},
                                           {"rope_theta", 1e4},
                                           {"tie_word_embeddings", model.tiedHead}}),
                    "llama", "LlamaForCausalLM");
}

} // namespace

std::optional<TranslatedModel> translateLlama2(const ModelFolder& folder, Findings& findings)
{
    const bool picked = isWeightsName(folder.pickedFile());
    const std::vector<fs::path> files = picked ? std::vector{folder.pickedFile()} : folder.weightsFiles();
    if (files.size() != 1 || files.front().extension() != ".bin" || !fs::is_regular_file(files.front()))
        return {};
    const fs::path& file = files.front();
    std::optional<Llama2File> model;
    if (!findings.require(unreadableWeights, [&] { model = readLlama2File(file); }))
        return TranslatedModel();
    if (!model)
        return {};
    if (model->misstatedVocabulary != 0)
        findings.warn(NIBBLE_TR("The size of the vocabulary is stated wrongly"),
                      {file,
                       {NIBBLE_TR("It states %1 tokens, but holds the weights of %2."), model->misstatedVocabulary,
                        model->vocabulary},
                       NIBBLE_TR("Nibble goes by the weights.")});
    findings.pass(NIBBLE_TR("RoPE base"), NIBBLE_TR("The file states none, so Nibble takes Llama 2's, 10000."));
    return TranslatedModel{
        .denseFormat = "llama2.c",
        .name = file.stem() == "model" ? "" : file.stem().string(),
        .config = llama2Config(*model, file),
        .weights = WeightFiles{files, {}, model->fromRust ? model->tensors : arrangeLlama2cTensors(*model), picked},
        .quantization = QuantizationSettings{.groupSize = model->groupSize}};
}

} // namespace nibble
