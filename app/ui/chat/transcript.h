#pragma once
#include "app/ui/shell/actions.h"
#include "app/ui/widgets/layouts.h"

namespace nibble::ui {

class CompareBar;
class ContextDivider;
class MessageView;
class ReplyView;

/// The messages of one chat. It follows the end unless the user has scrolled up. Of a long chat it shows the newest
/// messages, and earlier ones as the user scrolls to them.
class Transcript : public Scroller {
    Q_OBJECT
public:
    explicit Transcript(Actions& actions);

    void setChat(Id chatId);
    void jumpToLatest();
    void editLastQuestion();

signals:
    /// What had the focus is going away.
    void focusReleased();
    void newChatRequested();
    void deleteRequested(nibble::Id entryId);
    /// The chat cannot be answered just now.
    void refused();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// One message, or two replies side by side.
    struct Row {
        Id entryId = 0;
        Id rivalId = 0;
        QWidget* widget = nullptr;
    };

    void connectScrolling();
    void connectReplies();
    void showMessages();
    void showEarlier();
    Row makeRow(const ChatEntry& entry, const ChatEntry* rival);
    MessageView* makeView(const ChatEntry& entry, bool paired);
    void dropLastRow();
    void placeMessages();
    void placeDivider(const std::vector<ChatEntry>& entries);
    void showActivity(const Engine& engine, double fraction);
    void ask(const std::function<bool(Chats&)>& request);
    ReplyView* replyView(Id entryId) const;
    void rangeChanged();

    Services& m_services;
    Chats& m_chats;
    Id m_chatId = 0;
    std::size_t m_first = 0; ///< the oldest message on show
    std::vector<Row> m_rows;
    QHash<Id, MessageView*> m_views;
    bool m_following = true;
    std::optional<int> m_keptFromEnd; ///< while earlier messages push the rest down
    QBoxLayout* m_messages;
    QBoxLayout* m_centred = nullptr;
    Button* m_earlier;
    ContextDivider* m_divider;
    CompareBar* m_verdict;
    Button* m_jump;
};

} // namespace nibble::ui
