#include "app/services/chats.h"

#include "app/services/chat_prompt.h"
#include "app/services/engine.h"
#include "app/services/library.h"

#include <QTextBoundaryFinder>

namespace nibble {
namespace {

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

} // namespace

std::unique_ptr<ReplyStream> Chats::streamOn(Engine& engine)
{
    auto stream = std::make_unique<ReplyStream>(engine, std::bind_front(&Chats::findEntry, this));
    connect(stream.get(), &ReplyStream::grew, this, &Chats::saveSoon);
    connect(stream.get(), &ReplyStream::grew, this, &Chats::replyGrew);
    connect(stream.get(), &ReplyStream::noted, this, &Chats::saveSoon);
    connect(stream.get(), &ReplyStream::noted, this, &Chats::replyNoted);
    connect(stream.get(), &ReplyStream::ended, this, &Chats::endReply);
    connect(stream.get(), &ReplyStream::refused, this, &Chats::takeBackQuestion);
    return stream;
}

Id Chats::replyingChat() const
{
    return m_stream->chatId() != 0 ? m_stream->chatId() : m_rivalStream->chatId();
}

Id Chats::entryWrittenBy(const Engine& engine) const
{
    return (&engine == &m_stream->engine() ? m_stream : m_rivalStream)->entryId();
}

Chat* Chats::freeToAnswer(Id chatId)
{
    if (replyingChat() != 0 || !chat(chatId) || !m_library.version(chat(chatId)->versionId))
        return nullptr;
    m_request = {};
    if (m_comparison.chatId != chatId && m_rivalStream->engine().versionId() != 0)
        m_rivalStream->engine().unload(); // this chat's model may need the room
    return find(chatId);
}

bool Chats::send(Id chatId, const QString& text)
{
    Chat* asked = freeToAnswer(chatId);
    if (!asked || (text.trimmed().isEmpty() && asked->draftAttachments.isEmpty()))
        return false;
    const ChatEntry question{.parentId = asked->leafId, .text = text, .attachments = asked->draftAttachments};
    if (asked->title.isEmpty())
        asked->title = titleFrom(text.trimmed().isEmpty() ? question.attachments.first().name : text);
    asked->draft.clear();
    if (comparison(chatId))
        answerBoth(*asked, question);
    else
        answer(*asked, question);
    if (!question.attachments.isEmpty())
        setDraftAttachments(chatId, {});
    announceReply(chatId);
    return true;
}

bool Chats::edit(Id chatId, Id entryId, const QString& text)
{
    Chat* asked = comparison(chatId) ? nullptr : freeToAnswer(chatId);
    const ChatEntry* earlier = asked ? asked->entry(entryId) : nullptr;
    if (!earlier || (text.trimmed().isEmpty() && earlier->attachments.isEmpty()))
        return false;
    setOpenEdit(entryId, {});
    if (earlier->speaker == Speaker::User)
        answer(*asked, {.parentId = earlier->parentId, .text = text, .attachments = earlier->attachments});
    else
        append(*asked, {.id = newId(),
                        .parentId = earlier->parentId,
                        .speaker = Speaker::Assistant,
                        .text = text,
                        .ending = Ending::Edited,
                        .author = earlier->author});
    announceReply(chatId);
    return true;
}

bool Chats::regenerate(Id chatId, Id entryId)
{
    Chat* asked = comparison(chatId) ? nullptr : freeToAnswer(chatId);
    const ChatEntry* earlier = asked ? asked->entry(entryId != 0 ? entryId : asked->leafId) : nullptr;
    if (!earlier)
        return false;
    start(*m_stream,
          planReply(*asked, earlier->speaker == Speaker::User ? earlier->id : earlier->parentId, asked->versionId));
    announceReply(chatId);
    return true;
}

bool Chats::continueReply(Id chatId)
{
    Chat* asked = comparison(chatId) ? nullptr : freeToAnswer(chatId);
    ChatEntry* last = asked ? findEntry(chatId, asked->leafId) : nullptr;
    if (!last || !last->canContinue())
        return false;
    m_request.continued = *last;
    last->ending = Ending::Streaming;
    last->error.clear();
    last->author = m_library.copyOf(asked->versionId).name;
    asked->updated = QDateTime::currentDateTime();
    start(*m_stream, {chatId, last->id, asked->versionId});
    announceReply(chatId);
    return true;
}

void Chats::answer(Chat& chat, ChatEntry question)
{
    m_request.questionId = question.id = newId();
    start(*m_stream, planReply(chat, append(chat, question), chat.versionId));
}

void Chats::answerBoth(Chat& chat, ChatEntry question)
{
    question.id = newId();
    ChatEntry rivalsQuestion = question;
    if (m_comparison.leafId != 0) { // the two have parted, and each goes on from its own words
        rivalsQuestion.id = newId();
        rivalsQuestion.parentId = m_comparison.leafId;
        append(chat, rivalsQuestion);
    }
    m_request = {question.id, rivalsQuestion.id, m_comparison.leafId, 2};
    const PlannedReply own = planReply(chat, append(chat, question), chat.versionId);
    const PlannedReply rival = planReply(chat, rivalsQuestion.id, m_comparison.versionId);
    chat.leafId = own.entryId;
    m_comparison.leafId = rival.entryId;
    saveSoon(chat.id);

    Engine& engine = m_stream->engine();
    m_comparison.inTurn = !engine.fitTogether(own.versionId, rival.versionId);
    if (!m_comparison.inTurn) {
        start(*m_stream, own);
        start(*m_rivalStream, rival);
        return;
    }
    m_rivalStream->engine().unload();
    const bool rivalIsLoaded = engine.versionId() == rival.versionId;
    m_waiting = rivalIsLoaded ? own : rival;
    start(*m_stream, rivalIsLoaded ? rival : own);
}

Chats::PlannedReply Chats::planReply(Chat& chat, Id questionId, Id versionId)
{
    const Id entryId = append(chat, {.id = newId(),
                                     .parentId = questionId,
                                     .speaker = Speaker::Assistant,
                                     .ending = Ending::Streaming,
                                     .author = m_library.copyOf(versionId).name});
    return {chat.id, entryId, versionId};
}

void Chats::start(ReplyStream& stream, const PlannedReply& reply)
{
    const Chat& asked = *chat(reply.chatId);
    const ChatEntry& entry = *asked.entry(reply.entryId);
    stream.start(reply.chatId, reply.entryId,
                 {reply.versionId, promptOf(asked.options, asked.branchTo(entry.parentId)), asked.options, entry.text});
}

void Chats::announceReply(Id chatId)
{
    const auto position = std::ranges::find(m_chats, chatId, &Chat::id);
    std::rotate(m_chats.begin(), position, position + 1);
    emit transcriptChanged(chatId);
    emit listChanged();
}

void Chats::answerNow(Id entryId)
{
    for (const ReplyStream* stream : {m_stream.get(), m_rivalStream.get()}) {
        if (stream->entryId() == entryId)
            stream->engine().answerNow();
    }
}

void Chats::stop()
{
    if (const std::optional<PlannedReply> waiting = std::exchange(m_waiting, {})) {
        findEntry(waiting->chatId, waiting->entryId)->ending = Ending::Stopped;
        endReply(waiting->chatId, waiting->entryId);
    }
    m_stream->engine().stop();
    m_rivalStream->engine().stop();
}

void Chats::endReply(Id chatId, Id entryId)
{
    ChatEntry* entry = findEntry(chatId, entryId);
    if (entry && m_request.continued && entry->text == m_request.continued->text)
        entry->author = m_request.continued->author; // all of it is still that one's
    if (entry)
        save(*chat(chatId), {entry, 1});
    if (entry && entry->ending == Ending::Stopped && m_waiting) // by the loading of another model, say
        stop();
    if (const std::optional<PlannedReply> next = std::exchange(m_waiting, {}))
        start(*m_stream, *next);
    emit replyEnded(chatId, entryId);
}

void Chats::takeBackQuestion(Id chatId, Id entryId, const Error& error)
{
    ChatEntry* reply = findEntry(chatId, entryId);
    if (reply && m_request.continued) {
        *reply = *m_request.continued;
        endReply(chatId, entryId);
        emit questionRefused(chatId, error);
        return;
    }
    if (!reply || m_request.questionId == 0 || --m_request.unrefused > 0)
        return endReply(chatId, entryId);
    Chat& asked = *find(chatId);
    const ChatEntry question = *asked.entry(m_request.questionId);
    asked.draft = asked.draft.isEmpty() ? question.text : question.text + '\n' + asked.draft;
    setDraftAttachments(chatId, question.attachments + asked.draftAttachments);
    if (comparison(chatId))
        m_comparison.leafId = m_request.rivalLeafBefore;
    for (const Id questionId : {m_request.rivalQuestionId, m_request.questionId}) {
        if (asked.entry(questionId))
            erase(asked, asked.subtree(questionId));
    }
    emit replyEnded(chatId, entryId);
    emit questionRefused(chatId, error);
}

void Chats::compare(Id chatId, Id versionId)
{
    if (replyingChat() != 0 || !chat(chatId))
        return;
    endComparison(false);
    m_comparison = {chatId, versionId, 0, !m_stream->engine().fitTogether(chat(chatId)->versionId, versionId)};
    emit transcriptChanged(chatId);
}

const ChatComparison* Chats::comparison(Id chatId) const
{
    return chatId != 0 && chatId == m_comparison.chatId ? &m_comparison : nullptr;
}

void Chats::endComparison(bool keepRival)
{
    const ChatComparison ended = std::exchange(m_comparison, {});
    if (ended.chatId == 0)
        return;
    if (ended.chatId == replyingChat())
        stop();
    m_rivalStream->engine().unload();
    if (keepRival) {
        setVersion(ended.chatId, ended.versionId);
        showBranch(ended.chatId, ended.leafId);
    }
    emit transcriptChanged(ended.chatId);
}

} // namespace nibble
