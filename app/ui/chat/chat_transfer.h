#pragma once
#include "app/ui/shell/actions.h"

namespace nibble::ui {

/// Asks where chats should be exported to or imported from, and says how that went.
class ChatTransfer : public QObject {
    Q_OBJECT
public:
    ChatTransfer(Actions& actions, QObject* parent);

    void fillExportMenu(QMenu& menu, Id chatId);
    void import();
    /// For Settings. The chat page's ChatTransfer says how it went.
    static void exportAll(Actions& actions);

signals:
    void imported(nibble::Id firstChatId);

private:
    Actions& m_actions;
    Chats& m_chats;
};

} // namespace nibble::ui
