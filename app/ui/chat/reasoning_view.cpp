#include "app/ui/chat/reasoning_view.h"

#include "app/ui/markdown/markdown_view.h"
#include "app/ui/widgets/layouts.h"
#include "app/ui/widgets/parts.h"

namespace nibble::ui {

ReasoningView::ReasoningView()
    : m_fold((new Button({}, Button::Quiet))->withType(type::control)),
      m_answerNow(new Button(tr("Answer now"), Button::Soft))
{
    setLayout(column({row({m_fold, m_answerNow, Stretch{}})}, 4));
    m_fold->setCheckable(true);
    m_fold->onClick(this, [this] { showText(); });
    connect(m_answerNow, &Button::clicked, this, &ReasoningView::answerNowRequested);
    hide();
}

void ReasoningView::setReasoning(const QString& text, bool thinkingNow, double seconds)
{
    m_reasoning = text;
    if (thinkingNow)
        m_fold->setWords(tr("Thinking…"));
    else
        m_fold->setWords(tr("Thought for %Ln seconds", nullptr, std::max(1, qRound(std::min(seconds, 1e6)))));
    m_answerNow->setHidden(!thinkingNow);
    setHidden(text.isEmpty() && !thinkingNow);
    showText();
}

void ReasoningView::showText()
{
    const bool open = m_fold->isChecked();
    m_fold->setIconName(open ? "chevron-down" : "chevron-right", Color::None, 12);
    if (open && !m_text) {
        m_text = new MarkdownView;
        m_text->setAccessibleName(tr("Reasoning"));
        m_body = group(row({Gap{15}, divider(Qt::Vertical), Gap{14}, {m_text, 1}}, 0, {0, 0, 0, 8}));
        layout()->addWidget(m_body);
    }
    if (m_body)
        m_body->setHidden(!open);
    if (!open)
        return;
    if (const QString shown = m_text->source(); shown.isEmpty() || !m_reasoning.startsWith(shown))
        m_text->setSource(m_reasoning);
    else
        m_text->appendSource(m_reasoning.mid(shown.size()));
}

} // namespace nibble::ui
