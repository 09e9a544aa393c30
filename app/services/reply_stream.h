#pragma once
#include "app/services/chat.h"
#include "core/base/error.h"

#include <QElapsedTimer>
#include <QObject>

namespace nibble {

class Engine;
struct Reply;
struct ReplyRequest;
struct Residence;

/// Writes what one engine says into one message of a chat.
class ReplyStream : public QObject {
    Q_OBJECT
public:
    /// Null if the message is gone.
    using EntryFinder = std::function<ChatEntry*(Id chatId, Id entryId)>;

    ReplyStream(Engine& engine, EntryFinder find);

    Engine& engine() const { return m_engine; }
    /// Both are 0 between replies.
    Id chatId() const { return m_chatId; }
    Id entryId() const { return m_entryId; }

    /// Ends in ended() or refused().
    void start(Id chatId, Id entryId, ReplyRequest request);

signals:
    void grew(nibble::Id chatId, nibble::Id entryId, const QString& text);
    /// Its note grew.
    void noted(nibble::Id chatId, nibble::Id entryId);
    void ended(nibble::Id chatId, nibble::Id entryId);
    /// The model cannot take the prompt. The message says so, as Failed.
    void refused(nibble::Id chatId, nibble::Id entryId, const nibble::Error& error);

private:
    ChatEntry* entry() const { return m_find(m_chatId, m_entryId); }
    void append(const QString& text);
    void timeThinking(ChatEntry& reply);
    void finish(const Reply& reply);
    void markFailed(const Error& error);
    void end();
    void followPlacement(const Residence& residence);
    void noteFallback();

    Engine& m_engine;
    EntryFinder m_find;
    Id m_chatId = 0;
    Id m_entryId = 0;
    Id m_versionId = 0;
    bool m_mayThink = false;
    QElapsedTimer m_thinkingClock;
    QString m_fallback; ///< of the latest placement; empty if it had none
    bool m_fallbackNoted = false;
};

} // namespace nibble
