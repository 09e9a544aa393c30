#include "core/model/dialects/translation.h"

#include "core/formats/tensor_views.h"
#include "core/model/dialects/nearby_config.h"

#include <algorithm>

namespace nibble {

std::vector<std::filesystem::path> ownWeights(const ModelFolder& folder, bool (*isOwn)(const std::string& name))
{
    const auto isForeign = [&](const std::filesystem::path& file) { return !isOwn(file.filename().string()); };
    if (isWeightsName(folder.pickedFile()) && isForeign(folder.pickedFile()))
        return {};
    std::vector<std::filesystem::path> files = folder.weightsFiles();
    std::erase_if(files, isForeign);
    return files;
}

std::filesystem::path requireSettingsFile(const ModelFolder& folder, std::initializer_list<const char*> names,
                                          const TranslatedModel& model, Findings& findings)
{
    if (const auto files = folder.findAll(names); !files.empty())
        return files.front();
    const std::string name = *names.begin();
    const auto nearby = model.weights && name == "config.json" ? configsNearby(folder.path(), model.weights->tensors)
                                                               : std::vector<Setting>();
    Offer offer{Offer::Kind::Base};
    Message remedy = NIBBLE_TR("Copy it here from the original model, or let Nibble read it from that model's folder.");
    if (!nearby.empty()) {
        offer.candidates = {nearby.front().file().parent_path().string()};
        remedy = {NIBBLE_TR("The original model's folder can supply it. The sizes in %1 fit."), offer.candidates[0]};
    }
    findings.block(unreadableSettings, {folder.path() / name, NIBBLE_TR("It does not exist."), remedy}, {offer});
    return {};
}

void rejectUnknownFeatures(const Setting& settings, std::initializer_list<std::string_view> known)
{
    for (const auto& [key, setting] : settings.members()) {
        if (setting.isOn() && std::ranges::count(known, key) == 0)
            throw setting.unsupported("null, false, 0");
    }
}

Setting asFamily(const Setting& sizes, const char* modelType, const std::string& architecture)
{
    return sizes.with("model_type", Setting::of(modelType))
        .with("architectures", Setting::parse("[\"" + architecture + "\"]"));
}

BlockName splitName(const std::string& name, std::string_view blockPrefix)
{
    const std::size_t end = std::min(name.rfind('.'), name.size());
    const std::size_t dot = name.starts_with(blockPrefix) ? name.find('.', blockPrefix.size()) : end;
    if (dot >= end)
        return {{}, name.substr(0, end), name.substr(end)};
    return {name.substr(blockPrefix.size(), dot - blockPrefix.size()), name.substr(dot + 1, end - dot - 1),
            name.substr(end)};
}

StoredTensor inHuggingFaceRopeOrder(const StoredTensor& tensor, int heads, int headSize)
{
    if (tensor.shape.empty() || tensor.shape[0] != std::int64_t{heads} * headSize || headSize % 2 != 0)
        return tensor;
    std::vector<int> rows(tensor.shape[0]);
    const int half = headSize / 2;
    for (int row = 0; row < heads * headSize; ++row) {
        const int inHead = row % headSize;
        rows[row] = row - inHead + inHead % half * 2 + inHead / half;
    }
    return withRows(tensor, std::move(rows));
}

} // namespace nibble
