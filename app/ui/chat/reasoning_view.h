#pragma once
#include "app/ui/widgets/button.h"

namespace nibble::ui {

class MarkdownView;

/// What a model thought before it answered. It stays folded, and costs nothing, until the user opens it.
class ReasoningView : public QWidget {
    Q_OBJECT
public:
    ReasoningView();

    /// Hidden if there is no reasoning and none is coming.
    void setReasoning(const QString& text, bool thinkingNow, double seconds);

signals:
    void answerNowRequested();

private:
    void showText();

    QString m_reasoning;
    Button* m_fold;
    Button* m_answerNow;
    QWidget* m_body = nullptr;
    MarkdownView* m_text = nullptr;
};

} // namespace nibble::ui
