#include "app/services/chat_formats.h"

#include "app/services/chat_prompt.h"
#include "app/services/names.h"
#include "app/services/wording.h"
#include "core/text/reasoning.h"

#include <QJsonDocument>
#include <nlohmann/json.hpp>

namespace nibble {
namespace {

constexpr auto chatsFormatName = "nibble-chats";
constexpr int chatsFormatVersion = 1;

QString asBlockQuote(const QString& heading, QString text)
{
    return "> **" + heading + "**\n>\n> " + text.replace('\n', "\n> ") + "\n\n";
}

/// A title or a name is plain text.
QString withoutMarkup(const QString& words)
{
    QString escaped;
    for (const QChar letter : words.simplified())
        escaped += QStringView(u"\\`*_[]<>#&~|").contains(letter) ? QString('\\') + letter : letter;
    return escaped;
}

QJsonObject entryAsJson(const ChatEntry& entry, const QHash<Id, int>& numbers)
{
    QJsonObject object{{"id", numbers[entry.id]},
                       {"parent", numbers[entry.parentId]},
                       {"role", nameOf(entry.speaker, speakerNames)},
                       {"content", entry.text}};
    if (!entry.attachments.isEmpty())
        object["attachments"] = attachmentsAsJson(entry.attachments);
    if (entry.speaker == Speaker::User)
        return object;
    object["model"] = entry.author;
    object["ending"] = nameOf(entry.ending == Ending::Streaming ? Ending::Interrupted : entry.ending, endingNames);
    object["notice"] = entry.ending == Ending::Failed ? entry.error : entry.note;
    object["tokens"] = entry.tokens;
    object["tokens_per_second"] = entry.tokensPerSecond;
    object["thinking_seconds"] = entry.thinkingSeconds;
    object["context_tokens"] = entry.contextTokens;
    object["dropped_messages"] = entry.droppedMessages;
    return object;
}

QJsonObject chatAsJson(const Chat& chat)
{
    QHash<Id, int> numbers{{0, 0}}; // ids have more digits than many readers of JSON keep
    QJsonArray messages;
    for (const ChatEntry& entry : chat.entries) {
        numbers[entry.id] = static_cast<int>(messages.size() + 1);
        messages << entryAsJson(entry, numbers);
    }
    return {{"title", chat.title},   {"updated", chat.updated.toUTC().toString(Qt::ISODateWithMs)},
            {"pinned", chat.pinned}, {"options", chat.options.toJson()},
            {"draft", chat.draft},   {"shown", numbers[chat.leafId]},
            {"messages", messages}};
}

void requireChatPart(bool holds, const QString& place)
{
    if (!holds)
        throw Error({.cause = {NIBBLE_TR("%1 is missing or wrong."), place.toStdString()},
                     .remedy = {NIBBLE_TR("Mend it, or export the chats from Nibble again.")}});
}

/// `ids` holds the new id of each earlier message by its number in the file, and gains this one.
ChatEntry entryFromJson(const QJsonObject& object, const QString& place, QHash<int, Id>& ids)
{
    const auto speaker = valueNamed<Speaker>(object["role"].toString().toStdString(), speakerNames);
    const auto ending = valueNamed<Ending>(object["ending"].toString("finished").toStdString(), endingNames);
    const int number = object["id"].toInt(), parent = object["parent"].toInt(-1);
    requireChatPart(!ids.contains(number), place + ".id");
    requireChatPart(ids.contains(parent), place + ".parent");
    requireChatPart(speaker.has_value(), place + ".role");
    requireChatPart(object["content"].isString(), place + ".content");
    requireChatPart(ending && ending != Ending::Streaming, place + ".ending");
    const QJsonValue files = object["attachments"];
    requireChatPart(files.isArray() || files.isUndefined() || files.isNull(), place + ".attachments");
    for (const auto& file : files.toArray())
        requireChatPart(file.toObject().value("text").isString(), place + ".attachments");
    ChatEntry entry{.id = newId(),
                    .parentId = ids[parent],
                    .speaker = speaker.value_or(Speaker::User),
                    .text = object["content"].toString(),
                    .attachments = attachmentsFromJson(files.toArray()),
                    .ending = ending.value_or(Ending::Finished),
                    .author = object["model"].toString(),
                    .tokens = object["tokens"].toInt(),
                    .tokensPerSecond = object["tokens_per_second"].toDouble(),
                    .thinkingSeconds = object["thinking_seconds"].toDouble(),
                    .contextTokens = object["context_tokens"].toInt(),
                    .droppedMessages = object["dropped_messages"].toInt()};
    (entry.ending == Ending::Failed ? entry.error : entry.note) = object["notice"].toString();
    ids[number] = entry.id;
    return entry;
}

Chat chatFromJson(const QJsonObject& object, const QString& place)
{
    requireChatPart(object["messages"].isArray(), place + ".messages");
    const QDateTime updated = QDateTime::fromString(object["updated"].toString(), Qt::ISODateWithMs);
    requireChatPart(updated.isValid() || !object.contains("updated"), place + ".updated");
    Chat chat{.id = newId(),
              .title = object["title"].toString(),
              .options = ChatOptions::fromJson(object["options"].toObject()),
              .pinned = object["pinned"].toBool(),
              .draft = object["draft"].toString(),
              .updated = updated.isValid() ? updated : QDateTime::currentDateTime()};
    QHash<int, Id> ids{{0, 0}};
    for (const auto& message : object["messages"].toArray())
        chat.entries.push_back(
            entryFromJson(message.toObject(), place + QString(".messages[%1]").arg(chat.entries.size()), ids));
    requireChatPart(!object.contains("shown") || ids.contains(object["shown"].toInt(-1)), place + ".shown");
    chat.leafId = ids.value(object["shown"].toInt());
    if (chat.leafId == 0 && !chat.entries.empty())
        chat.leafId = chat.entries.back().id;
    return chat;
}

std::vector<Chat> chatsFromJson(const QJsonObject& root)
{
    if (root["format"] != chatsFormatName)
        throw Error({.cause = {NIBBLE_TR("It holds no chats from Nibble.")},
                     .remedy = {NIBBLE_TR("Choose a file that Nibble exported as JSON.")}});
    if (const int version = root["version"].toInt(); version > chatsFormatVersion)
        throw Error({.cause = {NIBBLE_TR("A newer Nibble wrote it, in format %1. This one reads up to format %2."),
                               version, chatsFormatVersion},
                     .remedy = {NIBBLE_TR("Update Nibble.")}});
    requireChatPart(root["chats"].isArray(), "chats");
    std::vector<Chat> chats;
    for (const auto& chat : root["chats"].toArray())
        chats.push_back(chatFromJson(chat.toObject(), QString("chats[%1]").arg(chats.size())));
    return chats;
}

} // namespace

QString chatAsMarkdown(const Chat& chat)
{
    QString page = "# " + withoutMarkup(chat.title) + "\n\n";
    if (!chat.options.systemPrompt.trimmed().isEmpty())
        page += asBlockQuote(translated(NIBBLE_TR("System prompt")), chat.options.systemPrompt);
    for (const ChatEntry& entry : chat.transcript()) {
        const bool own = entry.speaker == Speaker::User;
        const QString author = entry.author.isEmpty() ? translated(NIBBLE_TR("Reply")) : withoutMarkup(entry.author);
        page += "## " + (own ? translated(NIBBLE_TR("You")) : author) + "\n\n";
        for (const Attachment& file : entry.attachments)
            page += quotedFile({withoutMarkup(file.name), file.text});
        const std::string text = own ? std::string() : entry.text.toStdString();
        if (const std::string_view reasoning = withoutMargins(splitReply(text).reasoning); !reasoning.empty())
            page += asBlockQuote(translated(NIBBLE_TR("Reasoning")), QString::fromUtf8(QByteArrayView(reasoning)));
        page += entry.answer() + "\n\n";
    }
    return page.chopped(1);
}

QByteArray chatsAsJson(std::span<const Chat> chats)
{
    QJsonArray array;
    for (const Chat& chat : chats)
        array << chatAsJson(chat);
    return QJsonDocument({{"format", chatsFormatName}, {"version", chatsFormatVersion}, {"chats", array}}).toJson();
}

std::vector<Chat> readChatsFile(const std::filesystem::path& file)
{
    // The core's reader knows the ways in which editors save JSON, and says what another kind of file is.
    const std::string standard = readJsonObject(file).dump();
    try {
        return chatsFromJson(QJsonDocument::fromJson(QByteArray::fromStdString(standard)).object());
    } catch (const Error& error) {
        throw Error({file, error.problem().cause, error.problem().remedy});
    }
}

QJsonArray attachmentsAsJson(const QList<Attachment>& files)
{
    QJsonArray array;
    for (const Attachment& file : files)
        array << QJsonObject{{"name", file.name}, {"text", file.text}, {"tokens", file.tokens}};
    return array;
}

QList<Attachment> attachmentsFromJson(const QJsonArray& array)
{
    QList<Attachment> files;
    for (const auto& each : array) {
        const QJsonObject file = each.toObject();
        files << Attachment{file["name"].toString(), file["text"].toString(), file["tokens"].toInt()};
    }
    return files;
}

} // namespace nibble
