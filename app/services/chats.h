#pragma once
#include "app/services/chat.h"
#include "core/base/error.h"

#include <QTimer>

#include <set>

namespace nibble {

class Database;
class Engine;
class Library;
struct Residence;

/// The user's chats. All of it answers from memory and is saved in the background, a reply while it streams.
/// Pointers last until the next change. One reply streams at a time.
class Chats : public QObject {
    Q_OBJECT
public:
    Chats(Database& database, Library& library, Engine& engine);
    ~Chats() override;

    /// The one last written in comes first.
    const std::vector<Chat>& chats() const { return m_chats; }
    const Chat* chat(Id chatId) const;
    /// Those whose title or text holds `words`, in any case; all for no words.
    std::vector<Id> search(const QString& words) const;

    Id create(Id versionId);
    void rename(Id chatId, const QString& title);
    void remove(Id chatId);
    /// Brings back removed chats, one a call and the latest first, and returns the id; 0 if none is left.
    Id undoRemove();

    /// Does not load it: call Engine::load() for that, or let send() do so.
    void setVersion(Id chatId, Id versionId);
    void setSystemPrompt(Id chatId, const QString& text);
    void setDraft(Id chatId, const QString& text);

    /// Each of these three adds a reply that then streams, and returns false, doing nothing, while another streams.
    /// What goes wrong later, such as a model that cannot load, ends the reply as Failed. send() clears the draft.
    bool send(Id chatId, const QString& text);
    /// Adds another reply beside the last one.
    bool regenerate(Id chatId);
    /// Adds another message of the user's beside `entryId`.
    bool edit(Id chatId, Id entryId, const QString& text);
    /// Shows the newest branch through `entryId`.
    void showBranch(Id chatId, Id entryId);

    void stop();
    /// The chat whose reply streams; 0 if none.
    Id replyingChat() const { return m_replyChat; }

signals:
    /// A chat came, went, moved or was renamed.
    void listChanged();
    /// Messages were added, or another branch is on show.
    void transcriptChanged(nibble::Id chatId);
    /// The streaming reply's text grew by `text`.
    void replyGrew(nibble::Id chatId, nibble::Id entryId, const QString& text);
    /// The streaming reply's note grew.
    void replyNoted(nibble::Id chatId, nibble::Id entryId);
    void replyEnded(nibble::Id chatId, nibble::Id entryId);
    /// The model cannot take the message just sent, so it has left the transcript and is the draft again.
    void questionRefused(nibble::Id chatId, const nibble::Error& error);

private:
    Chat* find(Id chatId);
    ChatEntry* streamingEntry();
    void alter(Id chatId, const std::function<void(Chat&)>& change);
    void append(Chat& chat, const ChatEntry& entry);
    bool ask(Id chatId, Id parentId, const QString& text);
    void startReply(Id chatId, Id questionId);
    void endReply(const std::function<void(ChatEntry&)>& finish);
    void followPlacement(const Residence& residence);
    void noteFallback();
    void failReply(const Error& error);
    void takeBackQuestion(const Error& error);
    void saveSoon(Id chatId);
    void savePending();
    void save(const Chat& chat, const std::vector<ChatEntry>& entries);

    Database& m_database;
    Library& m_library;
    Engine& m_engine;
    std::vector<Chat> m_chats;
    std::vector<Chat> m_removed;
    Id m_replyChat = 0;
    Id m_replyEntry = 0;
    QString m_fallback; ///< of the latest placement; empty if it had none
    bool m_fallbackNoted = false;
    std::set<Id> m_unsaved;
    QTimer m_saveTimer;
};

} // namespace nibble
