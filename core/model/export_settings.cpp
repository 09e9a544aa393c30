#include "core/model/export_settings.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/unicode.h"
#include "core/base/version.h"
#include "core/model/special_ids.h"

namespace nibble {
namespace {

namespace fs = std::filesystem;

/// Converters from before LLaMA was part of transformers wrote names and ids that no release of it accepts.
Setting inReleasedSpelling(Setting settings, const Checkpoint& original)
{
    const auto names = [&](const char* key, std::string_view name) {
        const std::vector<Setting> items = settings[key].items();
        return !items.empty() && items[0].isText() && items[0].text() == name;
    };
    if (names("architectures", "LLaMAForCausalLM"))
        settings = settings.with("architectures", Setting::parse(R"(["LlamaForCausalLM"])"));
    if (names("tokenizer_class", "LLaMATokenizer"))
        settings = settings.with("tokenizer_class", Setting::of("LlamaTokenizer"));
    if (settings["max_sequence_length"].present() && !settings["max_position_embeddings"].present())
        settings = settings.with("max_position_embeddings", settings["max_sequence_length"]);
    if (const Setting padding = settings["pad_token_id"]; padding.present() && padding.toJson().starts_with('-'))
        settings = settings.without("pad_token_id");
    return original.tokenizer ? withOwnSpecialTokens(settings, *original.tokenizer).settings : settings;
}

/// Other tools are stricter than Nibble, so JSON becomes standard and text plain UTF-8.
std::string portableText(const fs::path& file, const Checkpoint& original)
{
    if (file.stem().string().ends_with("config") || file.stem() == "special_tokens_map")
        return inReleasedSpelling(Setting::read(file), original).toJson();
    if (file.extension() == ".json")
        return standardJson(readFile(file));
    return file.extension() == ".jinja" ? readTextFile(file) : readFile(file);
}

/// Other dialects state no ids, and transformers would fall back on its family's. A built-in chat format adds ends.
Setting withTokenIds(Setting config, const Checkpoint& original)
{
    if (original.promptPrefix.size() == 1)
        config = config.with("bos_token_id", Setting::of(original.promptPrefix.front()));
    std::string ends;
    for (const Token id : original.endTokens)
        ends += (ends.empty() ? "" : ",") + std::to_string(id);
    if (ends.empty())
        return config;
    return config.with("eos_token_id", Setting::parse(original.endTokens.size() > 1 ? "[" + ends + "]" : ends));
}

/// As GPTQModel and vLLM read them: a pattern for each module, after "-:".
Setting exclusionsOf(std::span<const std::string> modules)
{
    Setting rules = Setting::parse("{}");
    for (const std::string& module : modules) {
        std::string pattern = "-:^";
        for (const char letter : module)
            pattern += letter == '.' ? "\\." : std::string(1, letter);
        rules = rules.with(pattern + "$", Setting::parse("{}"));
    }
    return rules;
}

} // namespace

void writeTextFiles(const fs::path& folder, const Checkpoint& original)
{
    for (const fs::path& file : original.textFiles)
        writeFileAtomically(folder / file.filename(), portableText(file, original));
    if (!original.builtInTemplate.empty())
        writeFileAtomically(folder / "chat_template.jinja", original.builtInTemplate);
}

void writeConfigs(const fs::path& folder, const Checkpoint& original, const GptqLayout& layout,
                  std::span<const std::string> skippedModules)
{
    Setting quantization =
        Setting::parse(R"({"quant_method": "gptq", "checkpoint_format": "gptq", "bits": )" +
                       std::to_string(layout.bits) + R"(, "group_size": )" + std::to_string(layout.groupSize) +
                       R"(, "sym": true, "desc_act": false, "lm_head": false, "meta": {"quantizer": ["nibble:)" +
                       version() + R"("]}})");
    if (!skippedModules.empty())
        quantization = quantization.with("dynamic", exclusionsOf(skippedModules));
    const Setting stated = Setting::parse(original.configJson, original.configFile);
    const Setting released = inReleasedSpelling(stated, original);
    const bool idsUnstated = original.configFile.filename() != "config.json" || !original.builtInTemplate.empty();
    const Setting config = (idsUnstated ? withTokenIds(released, original) : released)
                               .with("tie_word_embeddings", Setting::of(original.config.tiedHead))
                               .with("quantization_config", quantization);
    writeFileAtomically(folder / "config.json", config.toJson());
    writeFileAtomically(folder / "quantize_config.json", quantization.toJson());
}

} // namespace nibble
