#include "core/model/checkpoint.h"

#include "core/model/dialects/dialect.h"
#include "core/model/text_check.h"
#include "core/model/weight_check.h"
#include "core/runtime/tensor_list.h"

#include <algorithm>
#include <cmath>

namespace nibble {
namespace {

namespace fs = std::filesystem;

void requireModel(const ModelFolder& folder)
{
    if (fs::exists(folder.path() / "config.json"))
        return;
    if (const fs::path adapter = folder.find("adapter_config.json"); !adapter.empty())
        throw Error({adapter,
                     {NIBBLE_TR("This is an adapter for %1, not a whole model."),
                      Setting::read(adapter)["base_model_name_or_path"].text().value_or("?")},
                     NIBBLE_TR("Merge it into that model first, or use a merged version.")});
    if (!folder.weightsFiles().empty())
        return;
    const std::vector<fs::path> inside = folder.modelsInside();
    throw Error({folder.pickedFile().empty() ? folder.path() : folder.pickedFile(),
                 NIBBLE_TR("There is no model here: no config.json and no weights."),
                 inside.empty()       ? Message(NIBBLE_TR("Choose the folder that holds the model's weights."))
                 : inside.size() == 1 ? Message(NIBBLE_TR("There is one in %1."), inside.front())
                                      : Message(NIBBLE_TR("Choose one of the models inside: %1."), listNames(inside))});
}

/// Fills in all that the settings and the tokenizer say.
std::optional<Architecture> describe(const ModelFolder& folder, const Setting& config, bool needsTokenizer,
                                     Checkpoint& checkpoint, Findings& findings)
{
    std::optional<Architecture> architecture;
    if (config.present()) {
        checkpoint.configFile = config.file();
        checkpoint.configJson = config.toJson();
        architecture = readArchitecture(config, findings);
    }
    if (architecture) {
        checkpoint.family = architecture->family->modelType;
        checkpoint.config = architecture->config;
    }
    Findings unwanted;
    checkText(folder, config, checkpoint, needsTokenizer ? findings : unwanted);
    return architecture;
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
    if (file.empty() || std::ranges::count(checkpoint.files, file) > 0)
        return;
    checkpoint.files.push_back(file);
    checkpoint.bytes += fs::file_size(file);
}

void check(ModelFolder folder, bool needsTokenizer, Checkpoint& checkpoint, Findings& findings)
{
    checkpoint.path = checkpoint.folder = folder.path();
    checkpoint.name = folder.name();
    requireModel(folder);

    TranslatedModel model = translateModel(folder, findings);
    if (model.unknown)
        return;
    std::optional<WeightFiles>& files = model.weights;
    const std::optional<QuantizationSettings>& quantization = model.quantization;
    checkpoint.format = model.denseFormat;
    checkpoint.needsBase = model.needsBase;
    if (!model.name.empty())
        checkpoint.name = model.name;
    auto architecture = describe(folder, model.config, needsTokenizer, checkpoint, findings);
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
        const fs::path settings = checkpoint.configFile.filename();
        findings.pass(NIBBLE_TR("Weights"),
                      fileCount == 1 ? Message(NIBBLE_TR("The file is complete and its shapes match %1."), settings)
                                     : Message(NIBBLE_TR("All %1 files are complete and their shapes match %2."),
                                               fileCount, settings));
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
    Checkpoint checkpoint{.folder = path,
                          .path = path,
                          .base = options.base.empty() ? options.base : fs::absolute(options.base),
                          .name = path.filename().string()};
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
        const ModelFolder files(folder);
        TranslatedModel model;
        readHuggingFaceSettings(files, model, findings);
        if (const auto architecture = describe(files, model.config, true, checkpoint, findings))
            passModelType(*architecture, findings);
    });
    return findings.sorted();
}

std::shared_ptr<const Tokenizer> openTokenizer(const fs::path& path)
{
    const ModelFolder folder(path);
    const fs::path& file = folder.pickedFile();
    const bool otherModelFile = isWeightsName(file) || file.filename().string().ends_with("config.json");
    if (!file.empty() && !otherModelFile)
        return openTokenizerFile(file);
    Findings unwanted;
    return findTokenizer(folder, unwanted).tokenizer;
}

} // namespace nibble
