#include "app/ui/chat/composer.h"

#include "app/ui/widgets/label.h"
#include "app/ui/widgets/layouts.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QTextEdit>

namespace nibble::ui {

Composer::Composer()
    : Panel(Color::Surface, Color::Edge), m_input(new QTextEdit),
      m_send(Button::iconOnly("arrow-up", tr("Send"), Button::Filled)),
      m_stop(Button::iconOnly("stop-fill", tr("Stop"), Button::Filled))
{
    m_input->setAccessibleName(tr("Message"));
    m_input->setFrameShape(QFrame::NoFrame);
    m_input->setFont(type::message.font());
    m_input->setAcceptRichText(false);
    m_input->setAcceptDrops(false); // a dropped folder is a model for the window to import
    m_input->setTabChangesFocus(true);
    m_input->viewport()->setAutoFillBackground(false);
    m_input->document()->setDocumentMargin(1);
    m_input->installEventFilter(this);
    setFocusProxy(m_input);
    setCursor(Qt::IBeamCursor);
    for (Button* button : {m_send, m_stop})
        button->setCursor(Qt::ArrowCursor);
    Label* hint = muted(tr("Enter sends. Shift+Enter adds a line."), type::caption);
    setLayout(column({m_input, row({Gap{1}, {hint, 1}, m_send, m_stop}, 0)}, 16, {19, 19, 12, 12}));

    connect(m_send, &Button::clicked, this, &Composer::sendRequested);
    connect(m_stop, &Button::clicked, this, &Composer::stopRequested);
    connect(m_input->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &Composer::refresh);
    connect(m_input, &QTextEdit::textChanged, this, [this] {
        refresh();
        if (!m_setting)
            emit edited();
    });
    setReplying(false);
    refresh();
}

QString Composer::text() const
{
    return m_input->toPlainText();
}

void Composer::setText(const QString& text)
{
    m_setting = true;
    m_input->setPlainText(text);
    m_input->moveCursor(QTextCursor::End);
    m_setting = false;
}

void Composer::setRecipient(const QString& modelName)
{
    m_input->setPlaceholderText(modelName.isEmpty() ? tr("Choose a model above to go on")
                                                    : tr("Message %1").arg(modelName));
}

void Composer::setReplying(bool replying)
{
    if (m_send->hasFocus() || m_stop->hasFocus())
        m_input->setFocus();
    m_send->setHidden(replying);
    m_stop->setHidden(!replying);
}

void Composer::refresh()
{
    m_input->setFixedHeight(std::clamp(qCeil(m_input->document()->size().height()), 24, 160));
    m_send->setEnabled(!text().trimmed().isEmpty());
    setColors(isDark() ? Color::Sunken : Color::Surface, m_input->hasFocus() ? Color::Accent : Color::Edge);
}

bool Composer::eventFilter(QObject*, QEvent* event)
{
    const QEvent::Type kind = event->type();
    if (kind == QEvent::FocusIn || kind == QEvent::FocusOut || kind == QEvent::PaletteChange)
        refresh();
    if (kind == QEvent::InputMethod)
        m_composing = !static_cast<QInputMethodEvent*>(event)->preeditString().isEmpty();
    if (kind != QEvent::KeyPress)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    if (press->key() != Qt::Key_Return && press->key() != Qt::Key_Enter)
        return false;
    if (m_composing) // this Enter confirms the composition
        return true;
    if (press->modifiers().testFlag(Qt::ShiftModifier))
        m_input->insertPlainText("\n");
    else if (!m_send->isHidden())
        m_send->click();
    return true;
}

void Composer::mousePressEvent(QMouseEvent*)
{
    m_input->setFocus();
}

} // namespace nibble::ui
