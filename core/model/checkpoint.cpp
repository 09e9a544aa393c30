#include "core/model/checkpoint.h"

#include "core/model/text_check.h"
#include "core/model/weight_check.h"
#include "core/runtime/tensor_list.h"

#include <algorithm>
#include <cmath>

namespace nibble {
namespace {

namespace fs = std::filesystem;

/// All that a folder says about its model, the weights aside.
struct Description {
    std::optional<Architecture> architecture;
    std::optional<QuantizationSettings> quantization;
};

void requireModel(const ModelFolder& folder)
{
    if (fs::exists(folder.path() / "config.json"))
        return;
    if (const fs::path adapter = folder.find("adapter_config.json"); !adapter.empty())
        throw Error({adapter,
                     {NIBBLE_TR("This is an adapter for %1, not a whole model."),
                      Setting::read(adapter)["base_model_name_or_path"].text().value_or("?")},
                     NIBBLE_TR("Merge it into that model first, or use a merged version.")});
    if (holdsWeights(folder))
        return;
    const fs::path inside = folder.modelInside();
    throw Error({folder.pickedFile().empty() ? folder.path() : folder.pickedFile(),
                 NIBBLE_TR("There is no model here: no config.json and no weights."),
                 inside.empty()
                     ? Message(NIBBLE_TR("Choose the folder that holds config.json and the .safetensors files."))
                     : Message(NIBBLE_TR("There is one in %1."), inside)});
}

Setting readConfig(const ModelFolder& folder)
{
    const fs::path file = folder.find("config.json");
    if (file.empty())
        throw Error({folder.path() / "config.json", NIBBLE_TR("It does not exist."),
                     NIBBLE_TR("Copy it here from the original model.")});
    return Setting::read(file);
}

Description describe(const ModelFolder& folder, bool needsTokenizer, Checkpoint& checkpoint, Findings& findings)
{
    Description description;
    Setting config;
    if (findings.require(NIBBLE_TR("The model's settings cannot be read"), [&] { config = readConfig(folder); })) {
        checkpoint.configFile = config.file();
        description.architecture = readArchitecture(config, findings);
    }
    if (description.architecture) {
        checkpoint.family = description.architecture->family->modelType;
        checkpoint.config = description.architecture->config;
    }
    findings.require(NIBBLE_TR("This quantization is not supported"),
                     [&] { description.quantization = readQuantizationSettings(folder, config); });
    Findings unwanted;
    checkText(folder, config, checkpoint, needsTokenizer ? findings : unwanted);
    return description;
}

void passModelType(const Architecture& architecture, Findings& findings)
{
    const auto parameters = static_cast<double>(countParameters(architecture.config));
    const bool billions = parameters >= 1e9;
    const double count = parameters / (billions ? 1e9 : 1e6);
    findings.pass(NIBBLE_TR("Model type"),
                  {billions ? NIBBLE_TR("%1, supported. %2 billion parameters, %3 layers.")
                            : NIBBLE_TR("%1, supported. %2 million parameters, %3 layers."),
                   architecture.family->title, count < 10 ? std::round(count * 10) / 10 : std::round(count),
                   architecture.config.layers});
}

void adoptWeights(const std::shared_ptr<const StoredWeights>& weights, Checkpoint& checkpoint)
{
    checkpoint.tensors = checkpoint.stored = weights;
    checkpoint.format = "safetensors";
    std::array<std::uint64_t, 33> weightsByBits{};
    for (const ExpectedTensor& tensor : listTensors(checkpoint.config)) {
        const StoredLayer& layer = weights->layer(tensor.id);
        if (layer.packed)
            checkpoint.format = layer.packed->format();
        if (tensor.isBlockMatrix())
            weightsByBits.at(layer.bits()) += static_cast<std::uint64_t>(tensor.rows) * tensor.columns;
    }
    checkpoint.bits = static_cast<int>(std::ranges::max_element(weightsByBits) - weightsByBits.begin());
}

void addFile(const fs::path& file, Checkpoint& checkpoint)
{
    if (file.empty())
        return;
    checkpoint.files.push_back(file);
    checkpoint.bytes += fs::file_size(file);
}

void check(const ModelFolder& folder, bool needsTokenizer, Checkpoint& checkpoint, Findings& findings)
{
    checkpoint.path = checkpoint.folder = folder.path();
    checkpoint.name = folder.name();
    requireModel(folder);

    std::optional<WeightFiles> files = openWeightFiles(folder, findings);
    if (!files && folder.find("config.json").empty()) // another format, whose other files would be different too
        return;
    auto [architecture, quantization] = describe(folder, needsTokenizer, checkpoint, findings);
    for (const fs::path& file : checkpoint.textFiles)
        addFile(file, checkpoint);
    checkpoint.textBytes = checkpoint.bytes;
    addFile(checkpoint.configFile, checkpoint);
    if (quantization)
        addFile(quantization->sideFile, checkpoint);

    std::shared_ptr<const StoredWeights> weights;
    const std::size_t fileCount = files ? files->files.size() : 0;
    if (files) {
        for (const fs::path& file : files->files)
            addFile(file, checkpoint);
        addFile(files->index, checkpoint);
        if (files->picked)
            checkpoint.path = folder.pickedFile();
        if (architecture && quantization)
            weights = checkWeights(std::move(*files), *architecture, *quantization, findings);
    }
    if (architecture) {
        checkpoint.config = architecture->config;
        checkpoint.parameters = countParameters(checkpoint.config);
        passModelType(*architecture, findings);
    }
    if (weights) {
        adoptWeights(weights, checkpoint);
        findings.pass(NIBBLE_TR("Weights"),
                      {fileCount == 1 ? NIBBLE_TR("The file is complete and its shapes match config.json.")
                                      : NIBBLE_TR("All %1 files are complete and their shapes match config.json."),
                       fileCount});
    }
}

} // namespace

bool Checkpoint::usable() const
{
    return tensors && std::ranges::count(findings, Severity::Blocker, &Finding::severity) == 0;
}

void Checkpoint::requireUsable() const
{
    if (const auto blocker = std::ranges::find(findings, Severity::Blocker, &Finding::severity);
        blocker != findings.end())
        throw Error(blocker->problem);
    if (!tensors)
        throw std::logic_error("the checkpoint was never opened");
}

std::string Checkpoint::tensorName(TensorId id) const
{
    return stored->layer(id).weight().name;
}

fs::path Checkpoint::tensorFile(TensorId id) const
{
    return stored->layer(id).weight().file;
}

Checkpoint openCheckpoint(const fs::path& path, const OpenOptions& options)
{
    Checkpoint checkpoint{.folder = path, .path = path, .name = path.filename().string()};
    Findings findings;
    findings.require(NIBBLE_TR("The model cannot be opened"),
                     [&] { check(ModelFolder(path, options.base), options.needsTokenizer, checkpoint, findings); });
    checkpoint.findings = findings.sorted();
    return checkpoint;
}

std::vector<Finding> checkBeforeDownload(const fs::path& folder)
{
    Findings findings;
    findings.require(NIBBLE_TR("The model cannot be opened"), [&] {
        Checkpoint checkpoint;
        if (const auto architecture = describe(ModelFolder(folder), true, checkpoint, findings).architecture)
            passModelType(*architecture, findings);
    });
    return findings.sorted();
}

std::shared_ptr<const Tokenizer> openTokenizer(const fs::path& path)
{
    const ModelFolder folder(path);
    const fs::path& file = folder.pickedFile();
    const bool otherModelFile = file.extension() == ".safetensors" || file.filename().string().ends_with("config.json");
    if (!file.empty() && !otherModelFile)
        return openTokenizerFile(file);
    Findings unwanted;
    return findTokenizer(folder, unwanted).tokenizer;
}

} // namespace nibble
