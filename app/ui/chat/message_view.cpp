#include "app/ui/chat/message_view.h"

#include "app/ui/markdown/markdown_view.h"
#include "app/ui/widgets/copy_button.h"
#include "app/ui/widgets/layouts.h"
#include "app/ui/widgets/phrases.h"
#include "app/ui/widgets/plain_text.h"

namespace nibble::ui {

QWidget* questionView(const QString& text)
{
    auto* words = new TextView;
    words->setAccessibleName(ReplyView::tr("You"));
    QTextBlockFormat spaced;
    spaced.setLineHeight(type::message.lineHeight, QTextBlockFormat::FixedHeight);
    QTextCursor cursor(words->document());
    cursor.setBlockFormat(spaced);
    cursor.insertText(text);
    words->moveCursor(QTextCursor::Start);
    const int widest = QFontMetrics(type::message.font()).size(Qt::TextExpandTabs, text.left(4000)).width();
    Panel* bubble = (new Panel(Color::Sunken, Color::None))->holding(column({words}, 0, {16, 9, 12, 11}));
    words->setMinimumWidth(1);
    bubble->setMaximumWidth(widest + 33);
    return group(row({Gap{96}, Stretch{}, {bubble, 1000}}, 0));
}

ReplyView::ReplyView(const ChatEntry& entry)
    : m_dropped(muted({}, type::caption)->wrapped()), m_note(new Notice), m_text(new MarkdownView),
      m_activity(muted({}, type::message)), m_error(new Notice), m_retry(m_error->addButton(new Button(tr("Retry")))),
      m_useCpu(m_error->addButton(new Button(tr("Use CPU")))),
      m_figures(muted({}, type::caption)->aligned(Qt::AlignRight)),
      m_footer(group(row({copyButton({}, tr("Copy reply"), [this] { return m_text->source(); }), {m_figures, 1}})))
{
    setLayout(column({m_dropped, m_note, m_text, m_activity, m_error, m_footer}, 6));
    connect(m_retry, &Button::clicked, this, &ReplyView::retryRequested);
    connect(m_useCpu, &Button::clicked, this, &ReplyView::cpuRequested);
    setEntry(entry);
}

void ReplyView::setEntry(const ChatEntry& entry)
{
    const bool streaming = entry.ending == Ending::Streaming;
    m_text->setAccessibleName(entry.author.isEmpty() ? tr("Reply") : tr("Reply from %1").arg(entry.author));
    m_text->setSource(entry.text);
    m_text->setHidden(entry.text.isEmpty());
    m_activity->setHidden(!streaming || !entry.text.isEmpty());
    m_dropped->setText(
        tr("The context was full. Oldest messages left out for this reply: %1. You can raise the context in Settings.")
            .arg(entry.droppedMessages));
    m_dropped->setHidden(entry.droppedMessages == 0);
    setNote(entry.note);
    m_cpuMayHelp = entry.cpuMayHelp;
    setLast(m_last);
    m_error->setWords(Tone::Bad, {}, entry.error);
    m_error->setHidden(entry.ending != Ending::Failed);

    const QLocale numbers;
    const QString speed = Phrases::speed(entry.tokensPerSecond);
    const QString count = entry.tokens == 1 ? tr("1 token") : tr("%1 tokens").arg(numbers.toString(entry.tokens));
    m_figures->setText(Phrases::joined({entry.tokensPerSecond > 0 ? tr("%1 tokens/s").arg(speed) : QString(),
                                        entry.tokens > 0 ? count : QString(), endingOf(entry)}));
    m_figures->setToolTip(plainToolTip(entry.author));
    m_footer->setHidden(streaming || (entry.ending == Ending::Failed && entry.text.isEmpty()));
}

void ReplyView::setNote(const QString& note)
{
    m_note->setWords(Tone::Warn, {}, note);
    m_note->setHidden(note.isEmpty());
}

void ReplyView::append(const QString& text)
{
    m_text->appendSource(text);
    m_activity->hide();
    m_text->show();
}

void ReplyView::setActivity(const QString& words)
{
    m_activity->setText(words);
}

void ReplyView::setLast(bool last)
{
    m_last = last;
    m_retry->setHidden(!last);
    m_useCpu->setHidden(!last || !m_cpuMayHelp);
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
    case Ending::Interrupted:
    case Ending::Failed:
        return tr("Interrupted");
    default:
        return {};
    }
}

} // namespace nibble::ui
