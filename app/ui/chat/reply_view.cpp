#include "app/ui/chat/reply_view.h"

#include "app/ui/chat/reasoning_view.h"
#include "app/ui/markdown/markdown_view.h"
#include "app/ui/widgets/copy_button.h"
#include "app/ui/widgets/layouts.h"
#include "app/ui/widgets/phrases.h"
#include "app/ui/widgets/plain_text.h"
#include "core/text/reasoning.h"

namespace nibble::ui {

ReplyView::ReplyView(const ChatEntry& entry, bool paired)
    : MessageView(entry), m_paired(paired), m_note(new Notice), m_reasoning(new ReasoningView),
      m_text(new MarkdownView), m_activity(muted({}, type::message)), m_trouble(new Notice),
      m_retry(m_trouble->addButton(new Button(tr("Retry")))), m_useCpu(m_trouble->addButton(new Button(tr("Use CPU")))),
      m_regenerate(Button::iconOnly("arrow-repeat", tr("Regenerate"))),
      m_delete(Button::iconOnly("trash", tr("Delete reply"))), m_continue(new Button(tr("Continue"), Button::Soft)),
      m_author(muted({}, type::caption)->aligned(Qt::AlignRight)), m_figures(muted({}, type::caption))
{
    m_delete->setIconName("trash", Color::None, 14);
    m_figures->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    m_author->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // a long name gives way to the figures
    Button* copy = copyButton({}, tr("Copy reply"), [this] { return m_entry.answer(); });
    m_footer = group(row({branchStepper(),
                          copy,
                          m_regenerate,
                          editButton(),
                          m_delete,
                          Gap{4},
                          m_continue,
                          Gap{8},
                          {m_author, 1},
                          m_figures},
                         0));
    setContent(column({m_note, m_reasoning, m_text, m_activity, m_trouble, m_footer}, 6));
    connect(m_retry, &Button::clicked, this, &ReplyView::regenerateRequested);
    connect(m_regenerate, &Button::clicked, this, &ReplyView::regenerateRequested);
    connect(m_useCpu, &Button::clicked, this, &ReplyView::cpuRequested);
    connect(m_delete, &Button::clicked, this, &ReplyView::deleteRequested);
    connect(m_continue, &Button::clicked, this, &ReplyView::continueRequested);
    connect(m_reasoning, &ReasoningView::answerNowRequested, this, &ReplyView::answerNowRequested);
    setEntry(entry);
}

bool ReplyView::shows(const ChatEntry& entry) const
{
    return entry.ending == m_entry.ending && entry.note == m_entry.note;
}

void ReplyView::setEntry(const ChatEntry& entry)
{
    m_entry = entry;
    m_text->setAccessibleName(entry.author.isEmpty() ? tr("Reply") : tr("Reply from %1").arg(entry.author));
    showText();
    m_text->showOpenBlocks();
    showNotices();
    showButtons();

    const QString speed = Phrases::speed(entry.tokensPerSecond);
    const QString figures =
        Phrases::joined({entry.tokensPerSecond > 0 ? tr("%1 tokens/s").arg(speed) : QString(),
                         entry.tokens > 0 ? tr("%Ln tokens", nullptr, entry.tokens) : QString(), endingOf(entry)});
    const bool named = !m_paired && !entry.author.isEmpty(); // a pair's columns have headings
    m_author->setText(named ? entry.author : QString());
    m_author->setToolTip(plainToolTip(entry.author));
    m_figures->setText(named ? " · " + figures : figures);
}

void ReplyView::append(const ChatEntry& entry, const QString& text)
{
    m_entry.text += text;
    m_entry.thinkingSeconds = entry.thinkingSeconds;
    if (m_answering)
        m_text->appendSource(text);
    else
        showText();
}

void ReplyView::showText()
{
    const bool streaming = m_entry.ending == Ending::Streaming;
    const std::string whole = m_entry.text.toStdString();
    const ReplyParts parts = streaming && mayBecomeReasoning(whole) ? ReplyParts() : splitReply(whole);
    const bool thinking = streaming && parts.state == ReplyParts::State::Thinking;
    m_reasoning->setReasoning(QString::fromUtf8(QByteArrayView(withoutMargins(parts.reasoning))), thinking,
                              m_entry.thinkingSeconds);
    m_answering = !withoutMargins(parts.answer).empty();
    if (const QString answer = QString::fromUtf8(QByteArrayView(parts.answer)); answer != m_text->source())
        m_text->setSource(answer);
    m_text->setHidden(!m_answering);
    m_activity->setHidden(!streaming || m_answering || parts.state != ReplyParts::State::NoReasoning);
}

void ReplyView::showNotices()
{
    m_note->setWords(Tone::Warn, {}, m_entry.note);
    m_note->setHidden(m_entry.note.isEmpty());
    if (m_entry.ending == Ending::Loop)
        m_trouble->setWords(
            Tone::Warn, {},
            tr("The model kept repeating itself, so Nibble stopped it. A presence penalty or a higher temperature often helps."));
    else
        m_trouble->setWords(Tone::Bad, {}, m_entry.error);
    m_trouble->setHidden(m_entry.ending != Ending::Failed && m_entry.ending != Ending::Loop);
}

void ReplyView::setPlace(const MessagePlace& place)
{
    m_place = place;
    showButtons();
}

void ReplyView::showButtons()
{
    MessageView::setPlace(m_paired ? MessagePlace{.locked = true} : m_place);
    const bool open = m_place.last && !m_place.locked && !m_paired;
    m_retry->setHidden(!open);
    m_useCpu->setHidden(!open || !m_entry.cpuMayHelp);
    m_continue->setHidden(!open || !m_entry.canContinue());
    for (Button* button : {m_regenerate, editButton(), m_delete}) {
        button->setHidden(m_paired);
        button->setEnabled(!m_place.locked);
    }
    m_footer->setHidden(m_entry.ending == Ending::Streaming);
}

void ReplyView::setActivity(const QString& words)
{
    m_activity->setText(words);
}

QString ReplyView::endingOf(const ChatEntry& entry)
{
    switch (entry.ending) {
    case Ending::Finished:
        return tr("Finished");
    case Ending::Stopped:
        return tr("Stopped by you");
    case Ending::Length:
        return tr("Length limit");
    case Ending::ContextFull:
        return tr("Context full");
    case Ending::Loop:
        return tr("Kept repeating");
    case Ending::Edited:
        return tr("Edited by you");
    case Ending::Interrupted:
    case Ending::Failed:
        return tr("Interrupted");
    default:
        return {};
    }
}

} // namespace nibble::ui
