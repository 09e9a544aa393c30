#pragma once
#include "app/services/chats.h"
#include "app/ui/widgets/parts.h"

class QListWidget;

namespace nibble::ui {

class Label;

/// The pinned chats, then the others by day; newest first.
class ChatList : public Panel {
    Q_OBJECT
public:
    explicit ChatList(Chats& chats);

    void setCurrent(Id chatId);
    void search();

signals:
    void chosen(nibble::Id chatId);
    /// By a click or Enter, not by the arrow keys: the user is done with the list.
    void opened();
    void newRequested();
    /// These two are for the current chat.
    void menuRequested(const QPoint& globalPosition);
    void deleteRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    static QString periodOf(const QDateTime& time);
    void fill();

    Chats& m_chats;
    Id m_current = 0;
    bool m_filling = false;
    Field* m_search;
    Label* m_none;
    QListWidget* m_list;
};

} // namespace nibble::ui
