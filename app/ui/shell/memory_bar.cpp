#include "app/ui/shell/memory_bar.h"

#include "app/ui/theme/painting.h"
#include "app/ui/widgets/layouts.h"
#include "app/ui/widgets/memory_words.h"
#include "app/ui/widgets/plain_text.h"

#include <QToolTip>

namespace nibble::ui {

MemoryBar::MemoryBar()
    : m_kind(new Label({}, type::caption.medium())), m_stack(new MemoryStack(10)),
      m_summary((new Label({}, type::caption))->aligned(Qt::AlignRight))
{
    setLayout(row({m_kind, {m_stack, 1}, m_summary}, 10, {8, 0, 8, 0}));
    m_kind->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_summary->setFixedWidth(type::caption.widthOf(MemoryWords::tr("%1 of %2 GB").arg("00.0", "00.0")));
    setAttribute(Qt::WA_Hover);
    setAutoDefault(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setAccessibleName(tr("Memory"));
}

void MemoryBar::setFigures(const MemoryFigures& figures)
{
    m_kind->setText(MemoryWords::kindOf(figures));
    m_stack->setFigures(figures);
    m_summary->setText(MemoryWords::summaryOf(figures));
    // It only grows, so that the bar beside it holds still.
    m_summary->setFixedWidth(std::max(m_summary->minimumWidth(), m_summary->sizeHint().width()));
    setToolTip(plainToolTip(MemoryWords::linesOf(figures).join('\n')));
    setAccessibleDescription(MemoryWords::sentenceOf(figures));
}

void MemoryBar::setCompact(bool compact)
{
    if (std::exchange(m_compact, compact) != compact)
        updateGeometry();
}

QSize MemoryBar::sizeHint() const
{
    return minimumSizeHint() + QSize(m_compact ? 0 : 140, 0);
}

QSize MemoryBar::minimumSizeHint() const
{
    return {layout()->minimumSize().width() + 64, metric::controlHeight};
}

void MemoryBar::focusInEvent(QFocusEvent* event)
{
    QPushButton::focusInEvent(event);
    if (window()->testAttribute(Qt::WA_KeyboardFocusChange))
        QToolTip::showText(mapToGlobal(QPoint(0, -Scaled(160))), toolTip(), this);
}

void MemoryBar::paintEvent(QPaintEvent*)
{
    Painter painter(this);
    painter.box(rect(), metric::controlRadius, underMouse() ? Color::Bg : Color::None);
    painter.focusRing(this, metric::controlRadius);
}

} // namespace nibble::ui
