#pragma once
#include "app/services/prompt_meter.h"
#include "app/ui/shell/actions.h"

namespace nibble::ui {

class ChatList;
class ChatTransfer;
class ChatWelcome;
class CompareBar;
class Composer;
class Transcript;

/// The list of chats beside the open one. A new chat is stored only once it has more than a draft.
class ChatPage : public QWidget {
    Q_OBJECT
public:
    explicit ChatPage(Actions& actions);

    void newChat();
    void newChatWith(Id versionId);
    void newComparison(Id versionId, Id rivalId);
    void chooseVersion();
    void search();
    void renameChat();
    void restoreChat();
    void copyLastReply();
    void regenerate();
    void attach();
    void exportChat();
    void previousBranch();
    void nextBranch();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectList();
    void connectComposer();
    void connectServices();
    void open(Id chatId);
    /// Stores a new chat, if that is what is open.
    const Chat& storedChat();
    void deleteChat();
    void offerUndo(const QString& words);
    void fillChatMenu(QMenu& menu);
    void fillCompareMenu(QMenu& menu);
    void toggleComparison();
    void useVersion(Id versionId);
    /// What answers in the open chat; null if that is no longer in the library.
    const ModelVersion* answering() const;
    /// Says so if another chat is being answered.
    bool refuseIfBusy();
    /// The same, and asks for a model if the chat has none.
    bool readyToAnswer();
    void send(const QString& text);
    void saveDraft();
    void measure();
    void showReading(const PromptReading& reading);
    void refresh();
    void foldList(bool folded);

    Actions& m_actions;
    Services& m_services;
    Chats& m_chats;
    Id m_chatId = 0; ///< 0 for a new chat
    PromptMeter m_meter;
    QTimer m_measureSoon;
    ChatTransfer* m_transfer;
    ChatList* m_list;
    Button* m_unfold;
    Button* m_chooser;
    Button* m_compare;
    Button* m_export;
    Button* m_menu;
    CompareBar* m_columns;
    ChatWelcome* m_welcome;
    Transcript* m_transcript;
    Composer* m_composer;
};

} // namespace nibble::ui
