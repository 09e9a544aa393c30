#pragma once
#include "app/ui/chat/message_view.h"
#include "app/ui/widgets/notice.h"

namespace nibble::ui {

class MarkdownView;
class ReasoningView;

/// A reply, and under it who wrote it, how fast, and how it ended.
class ReplyView : public MessageView {
    Q_OBJECT
public:
    /// One of a pair has half the room, and no buttons but Copy.
    ReplyView(const ChatEntry& entry, bool paired);

    void setEntry(const ChatEntry& entry);
    void setPlace(const MessagePlace& place) override;
    /// `entry` has grown by `text`.
    void append(const ChatEntry& entry, const QString& text);
    /// What the model is doing before its first word.
    void setActivity(const QString& words);
    bool shows(const ChatEntry& entry) const;

signals:
    void regenerateRequested();
    void continueRequested();
    void cpuRequested();
    void answerNowRequested();

private:
    static QString endingOf(const ChatEntry& entry);
    void showText();
    void showNotices();
    void showButtons();

    bool m_paired;
    bool m_answering = false; ///< any reasoning is over, so new text only adds to the answer
    MessagePlace m_place;
    Notice* m_note;
    ReasoningView* m_reasoning;
    MarkdownView* m_text;
    Label* m_activity;
    Notice* m_trouble;
    Button* m_retry;
    Button* m_useCpu;
    Button* m_regenerate;
    Button* m_delete;
    Button* m_continue;
    Label* m_author;
    Label* m_figures;
    QWidget* m_footer = nullptr;
};

} // namespace nibble::ui
