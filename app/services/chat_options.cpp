#include "app/services/chat_options.h"

#include "app/services/settings.h"
#include "app/services/wording.h"
#include "core/chat/session.h"

#include <QJsonDocument>

#include <cmath>

namespace nibble {
namespace {

constexpr auto presetsKey = "chat_presets";

template <auto member>
constexpr SamplingField samplingField(const char* key, double least, double most)
{
    using Number = std::remove_reference_t<decltype(Sampling().*member)>;
    return {key,
            least,
            most,
            std::is_integral_v<Number>,
            [](const ReplyOptions& options) { return static_cast<double>(options.sampling.*member); },
            [](ReplyOptions& options, double value) { options.sampling.*member = static_cast<Number>(value); }};
}

QJsonObject storedPresets(const Settings& settings)
{
    return QJsonDocument::fromJson(settings.value(presetsKey).toUtf8()).object();
}

void storePresets(Settings& settings, const QJsonObject& presets)
{
    settings.setValue(presetsKey, QJsonDocument(presets).toJson(QJsonDocument::Compact));
}

} // namespace

bool SamplingField::allows(double value) const
{
    return value >= least && value <= most && (!whole || value == std::floor(value));
}

std::span<const SamplingField> samplingFields()
{
    static constexpr std::array fields{
        samplingField<&Sampling::temperature>("temperature", 0, 100),
        samplingField<&Sampling::topK>("top_k", 0, 1e6),
        samplingField<&Sampling::topP>("top_p", 0, 1),
        samplingField<&Sampling::minP>("min_p", 0, 1),
        samplingField<&Sampling::repetitionPenalty>("repetition_penalty", 0.1, 10),
        samplingField<&Sampling::presencePenalty>("presence_penalty", -2, 2),
        SamplingField{"max_tokens", 1, 1 << 24, true,
                      [](const ReplyOptions& options) { return static_cast<double>(options.maxTokens); },
                      [](ReplyOptions& options, double value) { options.maxTokens = static_cast<int>(value); }},
    };
    return fields;
}

void applyChoices(const SamplingChoices& choices, ReplyOptions& options)
{
    for (const SamplingField& field : samplingFields()) {
        if (choices.contains(field.key))
            field.write(options, choices[field.key]);
    }
}

QJsonObject ChatOptions::toJson() const
{
    QJsonObject object;
    if (!systemPrompt.isEmpty())
        object["system_prompt"] = systemPrompt;
    if (thinking)
        object["thinking"] = *thinking;
    for (const auto& [key, value] : sampling.asKeyValueRange())
        object[key] = value;
    return object;
}

ChatOptions ChatOptions::fromJson(const QJsonObject& object)
{
    ChatOptions options{.systemPrompt = object["system_prompt"].toString()};
    if (object["thinking"].isBool())
        options.thinking = object["thinking"].toBool();
    for (const SamplingField& field : samplingFields()) {
        const QJsonValue value = object[field.key];
        if (value.isUndefined() || value.isNull())
            continue;
        const QString shown = value.isString() ? '"' + value.toString() + '"' : value.toVariant().toString();
        if (!value.isDouble() || !field.allows(value.toDouble()))
            throw Error({.cause = {NIBBLE_TR("The setting %1 cannot be %2."), field.key, shown.toStdString()},
                         .remedy = {NIBBLE_TR("Give a value from %1 to %2."), field.least, field.most}});
        options.sampling[field.key] = value.toDouble();
    }
    return options;
}

bool ChatPreset::describes(const ChatOptions& options) const
{
    return appliedTo(options) == options;
}

ChatOptions ChatPreset::appliedTo(ChatOptions options) const
{
    options.sampling = sampling;
    options.systemPrompt = systemPrompt.value_or(options.systemPrompt);
    return options;
}

std::vector<ChatPreset> chatPresets(const Settings& settings)
{
    std::vector<ChatPreset> presets;
    const QJsonObject stored = storedPresets(settings);
    for (const QString& name : stored.keys()) {
        const ChatOptions options = ChatOptions::fromJson(stored[name].toObject());
        presets.push_back({name, options.sampling, options.systemPrompt});
    }
    presets.push_back({translated(NIBBLE_TR("Precise")), {{"temperature", 0.2}}});
    presets.push_back({translated(NIBBLE_TR("Model's default"))});
    presets.push_back(
        {translated(NIBBLE_TR("Creative")), {{"temperature", 1.1}, {"top_k", 100}, {"top_p", 1}, {"min_p", 0.05}}});
    return presets;
}

void saveChatPreset(Settings& settings, const QString& name, const ChatOptions& options)
{
    QJsonObject presets = storedPresets(settings);
    presets[name] = options.toJson();
    storePresets(settings, presets);
}

void removeChatPreset(Settings& settings, const QString& name)
{
    QJsonObject presets = storedPresets(settings);
    presets.remove(name);
    storePresets(settings, presets);
}

} // namespace nibble
