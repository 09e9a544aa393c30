#include "app/services/suggested_models.h"

#include "app/services/wording.h"
#include "core/quant/forecast.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace nibble {
namespace {

/// The file names a purpose, since only words in the sources can be translated.
Message descriptionOf(const QJsonObject& entry)
{
    const QMap<QString, const char*> purposes{
        {"first_try", NIBBLE_TR("Tiny and quick. Good for a first try. %1 licence.")},
        {"simple", NIBBLE_TR("Small and quick. Good for simple questions. %1 licence.")},
        {"everyday", NIBBLE_TR("Good for everyday questions and rewriting. %1 licence.")},
        {"all_round", NIBBLE_TR("Good for writing, code and many languages. %1 licence.")},
        {"reasoning", NIBBLE_TR("Can think through hard questions before it answers. %1 licence.")}};
    return {purposes.value(entry["purpose"].toString(), ""), entry["licence"].toString().toStdString()};
}

ModelConfig configOf(const QJsonObject& entry)
{
    return {.layers = entry["num_hidden_layers"].toInt(),
            .width = entry["hidden_size"].toInt(),
            .feedForwardWidth = entry["intermediate_size"].toInt(),
            .heads = entry["num_attention_heads"].toInt(),
            .kvHeads = entry["num_key_value_heads"].toInt(),
            .headSize = entry["head_dim"].toInt(),
            .vocabulary = entry["vocab_size"].toInt(),
            .maxContext = entry["max_position_embeddings"].toInt(),
            .tiedHead = entry["tie_word_embeddings"].toBool()};
}

Suggestion suggestionFor(const QJsonObject& entry, const ProductSpeeds& speeds)
{
    const ModelConfig config = configOf(entry);
    const QuantizeSettings settings = presetSettings(Preset::Fast, config);
    const std::uint64_t width = config.width;
    const std::uint64_t embeddings = width * config.vocabulary * (config.tiedHead ? 1 : 2);
    const std::uint64_t linear =
        width * config.layers * (2 * (config.heads + config.kvHeads) * config.headSize + 3 * config.feedForwardWidth);
    const std::uint64_t layerBytes = linear / 2 + linear / settings.groupSize * 5 / 2; // a scale and a zero
    const std::uint64_t downloadBytes = 2 * (embeddings + linear);
    const std::uint64_t quantizedBytes = 2 * embeddings + layerBytes;
    Checkpoint outline;
    outline.config = config;
    outline.bits = 16;
    outline.parameters = embeddings + linear;
    const QString hubId = entry["hub_id"].toString();
    return {.hubId = hubId,
            .name = hubId.section('/', -1),
            .description = descriptionOf(entry),
            .downloadBytes = downloadBytes,
            .quantizedBytes = quantizedBytes,
            .diskBytes = downloadBytes + quantizedBytes + layerBytes,
            .quantizeMemoryBytes = forecastMemoryBytes(outline, settings),
            .quantizeSeconds = forecastSeconds(config, settings, speeds),
            .shapes = std::make_shared<const ModelShapes>(config, settings.bits, settings.groupSize)};
}

} // namespace

std::vector<Suggestion> readSuggestions(const QString& file, const ProductSpeeds& speeds)
{
    std::vector<Suggestion> suggestions;
    if (QFile source(file); source.open(QFile::ReadOnly)) {
        for (const auto& entry : QJsonDocument::fromJson(source.readAll()).array())
            suggestions.push_back(suggestionFor(entry.toObject(), speeds));
    }
    if (suggestions.empty())
        throw Error({.file = toPath(file),
                     .cause = {NIBBLE_TR("The list of suggested models cannot be read.")},
                     .remedy = {NIBBLE_TR("Search for a model, or import one.")}});
    return suggestions;
}

} // namespace nibble
