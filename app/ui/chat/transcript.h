#pragma once
#include "app/services/services.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/layouts.h"

namespace nibble::ui {

class ReplyView;

/// The messages of one chat. It follows the end unless the user has scrolled up. Of a long chat it shows the newest
/// messages, and earlier ones on request.
class Transcript : public Scroller {
    Q_OBJECT
public:
    explicit Transcript(Services& services);

    void setChat(Id chatId);
    void jumpToLatest();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Shown {
        Id entryId = 0;
        QWidget* view = nullptr;
    };

    void showMessages();
    void showEarlier();
    void showActivity(double fraction);
    void endReply(Id entryId);
    QWidget* makeView(const ChatEntry& entry);
    ReplyView* replyView(Id entryId) const;
    void rangeChanged();

    Services& m_services;
    Id m_chatId = 0;
    std::size_t m_first = 0; ///< the oldest message on show
    std::vector<Shown> m_shown;
    bool m_following = true;
    std::optional<int> m_keptFromEnd; ///< while earlier messages push the rest down
    QBoxLayout* m_messages;
    Button* m_earlier;
    Button* m_jump;
};

} // namespace nibble::ui
