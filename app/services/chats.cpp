#include "app/services/chats.h"

#include "app/services/chat_rows.h"
#include "app/services/engine.h"
#include "app/services/library.h"
#include "app/services/loaded_model.h"
#include "app/services/wording.h"

#include <QTextBoundaryFinder>

namespace nibble {
namespace {

constexpr int saveDelayMilliseconds = 500;
constexpr int longestTitle = 60;

QString titleFrom(const QString& text)
{
    QString line = text.trimmed().section('\n', 0, 0).simplified();
    if (line.size() <= longestTitle)
        return line;
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, line);
    characters.setPosition(longestTitle);
    return line.left(characters.toPreviousBoundary()).trimmed() + QChar(0x2026);
}

Ending endingOf(StopReason reason)
{
    constexpr std::array endings{Ending::Finished, Ending::Length, Ending::ContextFull, Ending::Stopped};
    return endings.at(static_cast<std::size_t>(reason));
}

/// A question that got no answer is left out, since many templates insist that the speakers take turns.
std::vector<ChatMessage> promptOf(const Chat& chat)
{
    std::vector<ChatMessage> messages;
    if (!chat.systemPrompt.trimmed().isEmpty())
        messages.push_back({"system", chat.systemPrompt.toStdString()});
    for (const ChatEntry& entry : chat.transcript()) {
        if (entry.speaker == Speaker::User) {
            if (!messages.empty() && messages.back().role == "user")
                messages.pop_back();
            messages.push_back({"user", entry.text.toStdString()});
        } else if (!entry.text.isEmpty()) {
            messages.push_back({"assistant", entry.text.toStdString()});
        }
    }
    return messages;
}

} // namespace

Chats::Chats(Database& database, Library& library, Engine& engine)
    : m_database(database), m_library(library), m_engine(engine), m_chats(readChats(database))
{
    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(saveDelayMilliseconds);
    connect(&m_saveTimer, &QTimer::timeout, this, &Chats::savePending);

    connect(&engine, &Engine::textArrived, this, [this](const QString& text) {
        if (ChatEntry* entry = streamingEntry()) {
            entry->text += text;
            saveSoon(m_replyChat);
            emit replyGrew(m_replyChat, m_replyEntry, text);
        }
    });
    connect(&engine, &Engine::replied, this, [this](const Reply& reply) {
        endReply([&](ChatEntry& entry) {
            entry.ending = endingOf(reply.stopReason);
            entry.tokens = static_cast<int>(reply.tokens.size());
            entry.tokensPerSecond = tokensPerSecond(reply);
            entry.contextTokens = static_cast<int>(reply.promptTokens.size() + reply.tokens.size());
            entry.droppedMessages = reply.droppedMessages;
        });
    });
    connect(&engine, &Engine::placed, this, &Chats::followPlacement);
    connect(&engine, &Engine::replyFailed, this, &Chats::failReply);
    connect(&engine, &Engine::promptRefused, this, &Chats::takeBackQuestion);
}

Chats::~Chats()
{
    savePending();
}

const Chat* Chats::chat(Id chatId) const
{
    const auto found = std::ranges::find(m_chats, chatId, &Chat::id);
    return found == m_chats.end() ? nullptr : &*found;
}

Chat* Chats::find(Id chatId)
{
    return const_cast<Chat*>(chat(chatId));
}

ChatEntry* Chats::streamingEntry()
{
    const Chat* replying = chat(m_replyChat);
    return replying ? const_cast<ChatEntry*>(replying->entry(m_replyEntry)) : nullptr;
}

std::vector<Id> Chats::search(const QString& words) const
{
    const auto holds = [wanted = words.trimmed()](const QString& text) {
        return wanted.isEmpty() || text.contains(wanted, Qt::CaseInsensitive);
    };
    std::vector<Id> found;
    for (const Chat& each : m_chats) {
        if (holds(each.title) || std::ranges::any_of(each.entries, holds, &ChatEntry::text))
            found.push_back(each.id);
    }
    return found;
}

Id Chats::create(Id versionId)
{
    const Id chatId = newId();
    m_chats.insert(m_chats.begin(), {.id = chatId, .versionId = versionId, .updated = QDateTime::currentDateTime()});
    saveSoon(chatId);
    emit listChanged();
    return chatId;
}

void Chats::rename(Id chatId, const QString& title)
{
    if (title.trimmed().isEmpty())
        return;
    alter(chatId, [&](Chat& renamed) { renamed.title = title.simplified(); });
    emit listChanged();
}

void Chats::remove(Id chatId)
{
    if (!chat(chatId))
        return;
    if (chatId == m_replyChat) {
        stop();
        if (ChatEntry* entry = streamingEntry())
            entry->ending = Ending::Stopped;
    }
    m_removed.push_back(*chat(chatId));
    std::erase_if(m_chats, [&](const Chat& each) { return each.id == chatId; });
    m_database.writeLater({{"DELETE FROM chats WHERE id = ?", {chatId}}});
    emit listChanged();
}

Id Chats::undoRemove()
{
    if (m_removed.empty())
        return 0;
    const Chat restored = std::move(m_removed.back());
    m_removed.pop_back();
    const auto older = [&](const Chat& each) { return each.updated < restored.updated; };
    save(*m_chats.insert(std::ranges::find_if(m_chats, older), restored), restored.entries);
    emit listChanged();
    return restored.id;
}

void Chats::setVersion(Id chatId, Id versionId)
{
    alter(chatId, [&](Chat& changed) { changed.versionId = versionId; });
}

void Chats::setSystemPrompt(Id chatId, const QString& text)
{
    alter(chatId, [&](Chat& changed) { changed.systemPrompt = text; });
}

void Chats::setDraft(Id chatId, const QString& text)
{
    alter(chatId, [&](Chat& changed) { changed.draft = text; });
}

void Chats::alter(Id chatId, const std::function<void(Chat&)>& change)
{
    if (Chat* found = find(chatId)) {
        change(*found);
        saveSoon(chatId);
    }
}

bool Chats::send(Id chatId, const QString& text)
{
    const Chat* asked = chat(chatId);
    return asked && ask(chatId, asked->leafId, text);
}

bool Chats::edit(Id chatId, Id entryId, const QString& text)
{
    const Chat* asked = chat(chatId);
    const ChatEntry* earlier = asked ? asked->entry(entryId) : nullptr;
    return earlier && earlier->speaker == Speaker::User && ask(chatId, earlier->parentId, text);
}

bool Chats::regenerate(Id chatId)
{
    const Chat* asked = chat(chatId);
    const ChatEntry* last = asked ? asked->entry(asked->leafId) : nullptr;
    if (!last || m_replyChat != 0)
        return false;
    startReply(chatId, last->speaker == Speaker::User ? last->id : last->parentId);
    return true;
}

bool Chats::ask(Id chatId, Id parentId, const QString& text)
{
    if (m_replyChat != 0 || text.trimmed().isEmpty())
        return false;
    Chat& asked = *find(chatId);
    const ChatEntry question{.id = newId(), .parentId = parentId, .text = text};
    if (asked.title.isEmpty())
        asked.title = titleFrom(question.text);
    if (parentId == asked.leafId)
        asked.draft.clear();
    append(asked, question);
    startReply(chatId, question.id);
    return true;
}

void Chats::startReply(Id chatId, Id questionId)
{
    const auto position = std::ranges::find(m_chats, chatId, &Chat::id);
    std::rotate(m_chats.begin(), position, position + 1);
    Chat& asked = m_chats.front();
    m_replyChat = chatId;
    m_replyEntry = newId();
    append(asked, {.id = m_replyEntry,
                   .parentId = questionId,
                   .speaker = Speaker::Assistant,
                   .ending = Ending::Streaming,
                   .author = m_library.copyOf(asked.versionId).name});
    m_engine.reply(asked.versionId, promptOf(asked));
    if (m_engine.residence()) // it was placed before there was a reply to tell
        noteFallback();
    emit transcriptChanged(chatId);
    emit listChanged();
}

void Chats::append(Chat& chat, const ChatEntry& entry)
{
    chat.entries.push_back(entry);
    chat.leafId = entry.id;
    chat.updated = QDateTime::currentDateTime();
    save(chat, {entry});
}

void Chats::showBranch(Id chatId, Id entryId)
{
    alter(chatId, [&](Chat& shown) {
        std::set<Id> branch{entryId};
        for (const ChatEntry& each : shown.entries) {
            if (each.id == entryId || branch.contains(each.parentId)) {
                branch.insert(each.id);
                shown.leafId = each.id;
            }
        }
    });
    emit transcriptChanged(chatId);
}

void Chats::stop()
{
    m_engine.stop();
}

void Chats::endReply(const std::function<void(ChatEntry&)>& finish)
{
    if (ChatEntry* entry = streamingEntry()) {
        finish(*entry);
        save(*chat(m_replyChat), {*entry});
    }
    const Id chatId = std::exchange(m_replyChat, 0);
    if (chatId != 0)
        emit replyEnded(chatId, std::exchange(m_replyEntry, 0));
}

void Chats::followPlacement(const Residence& residence)
{
    const QString words = residence.fallback ? describe(*residence.fallback) : QString();
    // Another load under the same fallback is no news.
    if (std::exchange(m_fallback, words) != words || m_engine.state() != Engine::State::Loading)
        m_fallbackNoted = false;
    noteFallback();
}

void Chats::noteFallback()
{
    ChatEntry* entry = streamingEntry();
    if (!entry || m_fallback.isEmpty() || std::exchange(m_fallbackNoted, true))
        return;
    entry->note += entry->note.isEmpty() ? m_fallback : '\n' + m_fallback;
    saveSoon(m_replyChat);
    emit replyNoted(m_replyChat, m_replyEntry);
}

void Chats::failReply(const Error& error)
{
    endReply([&](ChatEntry& entry) {
        entry.ending = Ending::Failed;
        entry.error = describe(error);
        entry.note.clear(); // what Nibble did about it has not helped
        entry.cpuMayHelp = m_engine.cpuMayHelp(chat(m_replyChat)->versionId, error);
    });
}

void Chats::takeBackQuestion(const Error& error)
{
    const ChatEntry* reply = streamingEntry();
    Chat* asked = find(m_replyChat);
    if (!reply || asked->alternatives(reply->id).size() > 1) // an earlier reply needs its question
        return failReply(error);
    const ChatEntry question = *asked->entry(reply->parentId);
    const Id chatId = asked->id;
    std::erase_if(asked->entries,
                  [&](const ChatEntry& each) { return each.id == question.id || each.id == m_replyEntry; });
    asked->leafId = question.parentId;
    asked->draft = asked->draft.isEmpty() ? question.text : question.text + '\n' + asked->draft;
    m_database.writeLater({chatRow(*asked), {"DELETE FROM messages WHERE id IN (?, ?)", {question.id, m_replyEntry}}});
    endReply({});
    showBranch(chatId, question.parentId);
    emit questionRefused(chatId, error);
}

void Chats::saveSoon(Id chatId)
{
    m_unsaved.insert(chatId);
    if (!m_saveTimer.isActive())
        m_saveTimer.start();
}

void Chats::savePending()
{
    for (const Id chatId : std::exchange(m_unsaved, {})) {
        const ChatEntry* streaming = chatId == m_replyChat ? streamingEntry() : nullptr;
        if (const Chat* unsaved = chat(chatId))
            save(*unsaved, streaming ? std::vector{*streaming} : std::vector<ChatEntry>());
    }
}

void Chats::save(const Chat& chat, const std::vector<ChatEntry>& entries)
{
    std::vector<Statement> statements{chatRow(chat)};
    for (const ChatEntry& entry : entries)
        statements.push_back(entryRow(chat.id, entry));
    m_database.writeLater(std::move(statements));
}

} // namespace nibble
