#include "app/services/reply_stream.h"

#include "app/services/engine.h"
#include "app/services/loaded_model.h"
#include "app/services/wording.h"
#include "core/text/reasoning.h"

namespace nibble {

ReplyStream::ReplyStream(Engine& engine, EntryFinder find) : m_engine(engine), m_find(std::move(find))
{
    connect(&engine, &Engine::textArrived, this, &ReplyStream::append);
    connect(&engine, &Engine::replied, this, &ReplyStream::finish);
    connect(&engine, &Engine::placed, this, &ReplyStream::followPlacement);
    connect(&engine, &Engine::replyFailed, this, [this](const Error& error) {
        markFailed(error);
        end();
    });
    connect(&engine, &Engine::promptRefused, this, [this](const Error& error) {
        markFailed(error);
        emit refused(std::exchange(m_chatId, 0), std::exchange(m_entryId, 0), error);
    });
}

void ReplyStream::start(Id chatId, Id entryId, ReplyRequest request)
{
    m_chatId = chatId;
    m_entryId = entryId;
    m_versionId = request.versionId;
    m_mayThink = true;
    m_thinkingClock.invalidate();
    m_engine.reply(std::move(request));
    if (m_engine.residence()) // it was placed before there was a reply to tell
        noteFallback();
}

void ReplyStream::append(const QString& text)
{
    ChatEntry* reply = entry();
    if (!reply)
        return;
    reply->text += text;
    if (m_mayThink)
        timeThinking(*reply);
    emit grew(m_chatId, m_entryId, text);
}

void ReplyStream::timeThinking(ChatEntry& reply)
{
    if (m_thinkingClock.isValid())
        reply.thinkingSeconds += m_thinkingClock.restart() / 1000.0;
    const std::string text = reply.text.toStdString();
    const bool thinking = splitReply(text).state == ReplyParts::State::Thinking;
    m_mayThink = thinking || mayBecomeReasoning(text);
    if (thinking && !m_thinkingClock.isValid())
        m_thinkingClock.start();
}

void ReplyStream::finish(const Reply& reply)
{
    constexpr std::array endings{Ending::Finished, Ending::Length, Ending::ContextFull, Ending::Stopped, Ending::Loop};
    if (ChatEntry* finished = entry()) {
        finished->ending = endings.at(static_cast<std::size_t>(reply.stopReason));
        finished->tokens += static_cast<int>(reply.tokens.size());
        if (tokensPerSecond(reply) > 0) // a continuation may be too short to tell
            finished->tokensPerSecond = tokensPerSecond(reply);
        finished->contextTokens = static_cast<int>(reply.promptTokens.size() + reply.tokens.size());
        finished->droppedMessages = reply.droppedMessages;
    }
    end();
}

void ReplyStream::markFailed(const Error& error)
{
    if (ChatEntry* failed = entry()) {
        failed->ending = Ending::Failed;
        failed->error = describe(error);
        failed->note.clear(); // what Nibble did about it has not helped
        failed->cpuMayHelp = m_engine.cpuMayHelp(m_versionId, error);
    }
}

void ReplyStream::end()
{
    if (m_chatId != 0)
        emit ended(std::exchange(m_chatId, 0), std::exchange(m_entryId, 0));
}

void ReplyStream::followPlacement(const Residence& residence)
{
    const QString words = residence.fallback ? describe(*residence.fallback) : QString();
    // Another load under the same fallback is no news.
    if (std::exchange(m_fallback, words) != words || m_engine.state() != Engine::State::Loading)
        m_fallbackNoted = false;
    noteFallback();
}

void ReplyStream::noteFallback()
{
    ChatEntry* reply = entry();
    if (!reply || m_fallback.isEmpty() || std::exchange(m_fallbackNoted, true))
        return;
    reply->note += reply->note.isEmpty() ? m_fallback : '\n' + m_fallback;
    emit noted(m_chatId, m_entryId);
}

} // namespace nibble
