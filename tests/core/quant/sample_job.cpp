#include "tests/core/quant/sample_job.h"

#include "core/base/files.h"

#include <QScopeGuard>
#include <nlohmann/json.hpp>

#include <cstring>

namespace nibble::testing {

namespace fs = std::filesystem;

fs::path someText()
{
    return sourceFolder() / "resources" / "sample" / "dialogue.toml";
}

QuantizeResult SampleJob::run(const fs::path& name, const Progress& progress)
{
    listener.onNotice = [this](const Message& notice) { notices += notice.english(); };
    return quantize(original, settings, folder / name, {*host, *host, loaderOn(*host), spillAbove}, listener, progress);
}

std::string SampleJob::stopAtLayer(const fs::path& name, int stopLayer)
{
    std::stop_source stop;
    listener.onStage = [&](QuantizeStage, int layer) {
        if (layer == stopLayer)
            stop.request_stop();
    };
    const auto reset = qScopeGuard([this] { listener.onStage = {}; });
    return errorOf([&] { run(name, Progress(stop.get_token())); });
}

std::map<std::string, std::string> SampleJob::filesOf(const fs::path& name) const
{
    std::map<std::string, std::string> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / name))
        files[entry.path().filename().string()] = readFile(entry.path());
    return files;
}

double SampleJob::divergenceOf(const fs::path& name) const
{
    return evaluate(openCheckpoint(folder / name), &original, {someText(), 4, 128}, loaderOn(*host)).comparison->kl;
}

void SampleJob::edit(const std::string& name, const std::function<void(std::span<float>)>& change)
{
    const fs::path copy = fs::exists(folder / "model") ? folder / "model" : folder.copyOf(sampleModel());
    std::string content = readFile(copy / "model.safetensors");
    std::uint64_t headerBytes = 0;
    std::memcpy(&headerBytes, content.data(), sizeof headerBytes);
    const auto header = nlohmann::json::parse(content.substr(8, headerBytes));
    const std::array<std::size_t, 2> offsets = header.at("model.layers." + name + ".weight").at("data_offsets");
    char* stored = content.data() + 8 + headerBytes + offsets[0];

    // The sample is in BF16, the upper half of a float.
    std::vector<float> values((offsets[1] - offsets[0]) / 2);
    for (std::size_t at = 0; at < values.size(); ++at)
        std::memcpy(reinterpret_cast<char*>(&values[at]) + 2, stored + 2 * at, 2);
    change(values);
    for (std::size_t at = 0; at < values.size(); ++at)
        std::memcpy(stored + 2 * at, reinterpret_cast<const char*>(&values[at]) + 2, 2);
    writeFileAtomically(copy / "model.safetensors", content);
    original = openCheckpoint(copy);
}

} // namespace nibble::testing
