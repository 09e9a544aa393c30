#pragma once
#include "app/services/chat.h"
#include "app/ui/widgets/notice.h"

namespace nibble::ui {

class MarkdownView;

/// What the user wrote, as it was typed, in a bubble on the right.
QWidget* questionView(const QString& text);

/// A reply, and under it how it ended.
class ReplyView : public QWidget {
    Q_OBJECT
public:
    explicit ReplyView(const ChatEntry& entry);

    void setEntry(const ChatEntry& entry);
    void setNote(const QString& note);
    void append(const QString& text);
    /// What the model is doing before its first word.
    void setActivity(const QString& words);
    void setLast(bool last);

signals:
    void retryRequested();
    void cpuRequested();

private:
    static QString endingOf(const ChatEntry& entry);

    bool m_last = false;
    bool m_cpuMayHelp = false;
    Label* m_dropped;
    Notice* m_note;
    MarkdownView* m_text;
    Label* m_activity;
    Notice* m_error;
    Button* m_retry;
    Button* m_useCpu;
    Label* m_figures;
    QWidget* m_footer;
};

} // namespace nibble::ui
