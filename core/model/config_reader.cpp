#include "core/model/config_reader.h"

#include <algorithm>

namespace nibble {
namespace {

// Far beyond any real model, and low enough that products of sizes cannot overflow.
constexpr int mostLayers = 4096;
constexpr int mostHeads = 4096;
constexpr int largestHead = 4096;
constexpr int largestWidth = 1 << 24;
constexpr int longestContext = 1 << 30;

const Family& findFamily(const Setting& file)
{
    const std::vector<Setting> classes = file["architectures"].items();
    const Setting name = (classes.empty() ? file["model_type"] : file["model_type"].orElse(classes.front())).required();
    const std::optional<std::string> text = name.text();
    std::string known;
    for (const Family& family : families()) {
        if (text == family.modelType || text == family.architecture)
            return family;
        known.append(known.empty() ? "" : ", ").append(family.modelType);
    }
    throw name.unsupported(known);
}

int readSize(const Setting& setting, int highest)
{
    return *setting.required().integer(1, highest);
}

bool readBias(const Setting& file, const BiasRule& rule)
{
    return rule.key ? file[rule.key].flag().value_or(rule.byDefault) : rule.byDefault;
}

void readHeads(const Setting& file, ModelConfig& config)
{
    config.heads = readSize(file["num_attention_heads"], mostHeads);
    config.kvHeads = file["num_key_value_heads"].integer(1, mostHeads).value_or(config.heads);
    const Message remedy = NIBBLE_TR("Use the config.json that was published with these weights.");
    if (config.heads % config.kvHeads != 0)
        throw Error({file.file(),
                     {NIBBLE_TR("%1 is %2, which does not divide the %3 attention heads."), "num_key_value_heads",
                      config.kvHeads, config.heads},
                     remedy});
    if (config.width == 0) // already reported
        return;
    config.headSize = file["head_dim"].integer(1, largestHead).value_or(config.width / config.heads);
    if (config.headSize == 0 || config.headSize > largestHead || config.headSize % 2 != 0)
        throw Error({file.file(),
                     {NIBBLE_TR("%1 comes to %2, where an even number from 2 to %3 is needed."), "head_dim",
                      config.headSize, largestHead},
                     remedy});
}

void requireSilu(const Setting& file)
{
    const Setting activation = file["hidden_act"].orElse(file["hidden_activation"]).orElse(file["activation_function"]);
    const std::string name = activation.text().value_or("silu");
    if (name != "silu" && name != "swish")
        throw activation.unsupported("silu");
}

RopeConfig readRope(const Setting& file, const Family& family, int maxContext)
{
    const Setting scaling = file["rope_scaling"].orElse(file["rope_parameters"]);
    const auto anywhere = [&](const char* key) {
        return scaling[key].orElse(file["rope_parameters"][key]).orElse(file[key]);
    };
    if (const Setting share = anywhere("partial_rotary_factor"); share.number(0, 1).value_or(1) != 1)
        throw share.unsupported("1");

    RopeConfig rope{.theta = anywhere("rope_theta").number(1, 1e15).value_or(family.ropeTheta)};
    const Setting type =
        scaling["type"].present() ? scaling["rope_type"].orElse(scaling["type"]) : scaling["rope_type"];
    const std::string kind = (scaling["factor"].present() ? type.required() : type).text().value_or("default");
    if (kind == "default")
        return rope;
    if (kind != "linear" && kind != "llama3")
        throw type.unsupported("default, linear, llama3");

    rope.scaling = kind == "linear" ? RopeScaling::Linear : RopeScaling::Llama3;
    rope.factor = *scaling["factor"].required().number(1e-3, 1e6);
    if (rope.scaling == RopeScaling::Llama3) {
        rope.lowFrequencyFactor = *scaling["low_freq_factor"].required().number(1e-3, 1e6);
        // The blend between the two divides by their difference.
        rope.highFrequencyFactor = *scaling["high_freq_factor"].required().number(rope.lowFrequencyFactor + 1e-3, 1e7);
        rope.originalContext =
            anywhere("original_max_position_embeddings").integer(1, longestContext).value_or(maxContext);
    }
    return rope;
}

} // namespace

std::optional<Architecture> readArchitecture(const Setting& file, Findings& findings)
{
    const Family* family = nullptr;
    if (!findings.require(NIBBLE_TR("This kind of model is not supported"), [&] { family = &findFamily(file); }))
        return {};

    ModelConfig config;
    bool sound = true;
    const auto read = [&](const std::function<void()>& step) {
        const bool passed = findings.require(NIBBLE_TR("A setting of the model cannot be used"), step);
        sound = sound && passed;
    };
    read([&] { config.layers = readSize(file["num_hidden_layers"], mostLayers); });
    read([&] { config.width = readSize(file["hidden_size"], largestWidth); });
    read([&] { config.feedForwardWidth = readSize(file["intermediate_size"], largestWidth); });
    read([&] { config.vocabulary = readSize(file["vocab_size"], largestWidth); });
    read([&] { readHeads(file, config); });
    read([&] {
        config.maxContext = file["max_position_embeddings"].integer(2, longestContext).value_or(family->maxContext);
    });
    read([&] {
        const Setting epsilon = file["rms_norm_eps"].orElse(file["norm_eps"]);
        config.normEpsilon = static_cast<float>(epsilon.number(0, 1).value_or(family->normEpsilon));
    });
    read([&] { requireSilu(file); });
    read([&] { config.rope = readRope(file, *family, config.maxContext); });
    read([&] { config.tiedHead = file["tie_word_embeddings"].flag().value_or(family->tiedHead); });
    read([&] {
        config.qkvBias = readBias(file, family->qkvBias);
        config.outputBias = readBias(file, family->outputBias);
        config.feedForwardBias = readBias(file, family->feedForwardBias);
    });
    if (!sound)
        return {};
    return Architecture{family, config};
}

} // namespace nibble
