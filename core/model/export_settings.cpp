#include "core/model/export_settings.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/unicode.h"
#include "core/base/version.h"
#include "core/model/setting.h"

namespace nibble {
namespace {

namespace fs = std::filesystem;

/// Other tools are stricter than Nibble, so JSON becomes standard and text plain UTF-8.
std::string portableText(const fs::path& file)
{
    if (file.stem().string().ends_with("config") || file.stem() == "special_tokens_map")
        return Setting::read(file).toJson();
    if (file.extension() == ".json")
        return standardJson(readFile(file));
    return file.extension() == ".jinja" ? readTextFile(file) : readFile(file);
}

} // namespace

void writeTextFiles(const fs::path& folder, const Checkpoint& original)
{
    for (const fs::path& file : original.textFiles)
        writeFileAtomically(folder / file.filename(), portableText(file));
}

void writeConfigs(const fs::path& folder, const Checkpoint& original, const GptqLayout& layout)
{
    const Setting quantization =
        Setting::parse(R"({"quant_method": "gptq", "checkpoint_format": "gptq", "bits": )" +
                       std::to_string(layout.bits) + R"(, "group_size": )" + std::to_string(layout.groupSize) +
                       R"(, "sym": true, "desc_act": false, "lm_head": false, "meta": {"quantizer": ["nibble:)" +
                       version() + R"("]}})");
    const Setting config = Setting::read(original.configFile)
                               .with("tie_word_embeddings", Setting::parse(original.config.tiedHead ? "true" : "false"))
                               .with("quantization_config", quantization);
    writeFileAtomically(folder / "config.json", config.toJson());
    writeFileAtomically(folder / "quantize_config.json", quantization.toJson());
}

} // namespace nibble
