#include "core/model/dialects/nearby_config.h"

#include "core/model/model_folder.h"

#include <algorithm>

namespace nibble {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> foldersAround(const fs::path& folder)
{
    constexpr std::size_t mostVisited = 300; // the folder may be a user's home
    const std::vector<fs::path> below = foldersIn(folder);
    std::vector<fs::path> around = foldersIn(folder.parent_path());
    around.insert(around.begin(), below.begin(), below.end());
    for (std::size_t index = 0; index < below.size() && around.size() < mostVisited; ++index)
        std::ranges::copy(foldersIn(below[index]), std::back_inserter(around));
    around.resize(std::min(around.size(), mostVisited));
    return around;
}

bool sizesFit(const Setting& config, const TensorTable& tensors)
{
    const auto size = [&](const char* key) { return config[key].integer(1, 1 << 30).value_or(0); };
    const auto hasLayer = [&](int layer) {
        return tensors.contains("model.layers." + std::to_string(layer) + ".input_layernorm.weight");
    };
    const auto embedding = tensors.find("model.embed_tokens.weight");
    return embedding != tensors.end() &&
           embedding->second.shape == Dimensions{size("vocab_size"), size("hidden_size")} &&
           hasLayer(size("num_hidden_layers") - 1) && !hasLayer(size("num_hidden_layers"));
}

Setting fittingConfigIn(const fs::path& folder, const TensorTable& tensors)
{
    try {
        std::error_code unreadable;
        const fs::path file = folder / "config.json";
        const Setting config = fs::is_regular_file(file, unreadable) ? Setting::read(file) : Setting();
        return sizesFit(config, tensors) ? config : Setting();
    } catch (const Error&) { // some other program's file
        return {};
    }
}

} // namespace

std::vector<Setting> configsNearby(const fs::path& folder, const TensorTable& tensors)
{
    std::vector<Setting> configs;
    for (const fs::path& other : foldersAround(folder)) {
        const Setting config = fittingConfigIn(other, tensors);
        if (config.present() && std::ranges::count(configs, config.toJson(), &Setting::toJson) == 0)
            configs.push_back(config);
    }
    return configs;
}

} // namespace nibble
