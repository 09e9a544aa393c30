#pragma once
#include "app/ui/shell/actions.h"

namespace nibble::ui {

class ChatList;
class ChatWelcome;
class Composer;
class Transcript;

/// The list of chats beside the open one. A new chat is stored only with its first message.
class ChatPage : public QWidget {
    Q_OBJECT
public:
    explicit ChatPage(Actions& actions);

    void newChat();
    void newChatWith(Id versionId);
    void chooseVersion();
    void search();
    void renameChat();
    void restoreChat();
    void copyLastReply();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void open(Id chatId);
    void deleteChat();
    void fillChatMenu(QMenu& menu);
    void useVersion(Id versionId);
    /// What answers in the open chat; null if that is no longer in the library.
    const ModelVersion* answering() const;
    void send(const QString& text);
    void saveDraft();
    void refresh();
    void foldList(bool folded);

    Actions& m_actions;
    Services& m_services;
    Id m_chatId = 0; ///< 0 for a new chat
    ChatList* m_list;
    Button* m_unfold;
    Button* m_chooser;
    Button* m_menu;
    ChatWelcome* m_welcome;
    Transcript* m_transcript;
    Composer* m_composer;
};

} // namespace nibble::ui
