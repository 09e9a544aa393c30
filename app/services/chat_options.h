#pragma once
#include <QJsonObject>
#include <QMap>

#include <optional>
#include <span>

namespace nibble {

class Settings;
struct ReplyOptions;

/// One number that shapes a reply.
struct SamplingField {
    const char* key = ""; ///< as it is stored and exported
    double least = 0;
    double most = 0;
    bool whole = false;
    double (*read)(const ReplyOptions&) = nullptr;
    void (*write)(ReplyOptions&, double) = nullptr;

    bool allows(double value) const;
};

std::span<const SamplingField> samplingFields();

/// By a field's key. What is absent is the model's own.
using SamplingChoices = QMap<QString, double>;

void applyChoices(const SamplingChoices& choices, ReplyOptions& options);

/// How one chat is answered.
struct ChatOptions {
    QString systemPrompt;
    SamplingChoices sampling;
    std::optional<bool> thinking; ///< absent: by the device

    bool operator==(const ChatOptions&) const = default;
    QJsonObject toJson() const;
    /// Throws for a value that cannot be.
    static ChatOptions fromJson(const QJsonObject& object);
};

struct ChatPreset {
    QString name;
    SamplingChoices sampling;
    std::optional<QString> systemPrompt; ///< the built-in ones leave a chat's own alone

    bool own() const { return systemPrompt.has_value(); }
    bool describes(const ChatOptions& options) const;
    ChatOptions appliedTo(ChatOptions options) const;
};

/// The user's own by name, then the built-in ones.
std::vector<ChatPreset> chatPresets(const Settings& settings);
/// Replaces one of that name.
void saveChatPreset(Settings& settings, const QString& name, const ChatOptions& options);
void removeChatPreset(Settings& settings, const QString& name);

} // namespace nibble
