#include "app/ui/chat/context_meter.h"

#include "app/ui/theme/painting.h"
#include "app/ui/widgets/plain_text.h"

namespace nibble::ui {
namespace {

constexpr Scaled contextBarWidth = 64;
constexpr int contextPartGap = 8;

} // namespace

ContextMeter::ContextMeter()
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    hide();
}

void ContextMeter::setReading(const PromptReading& reading)
{
    setHidden(reading.context == 0);
    setRange(0, std::max(1, reading.context));
    setValue(std::min(reading.tokens, maximum()));
    m_warns = reading.tokens >= 0.8 * reading.context || reading.droppedMessages > 0;
    m_figures = tr("%L1 of %L2 tokens").arg(reading.tokens).arg(reading.context);
    QStringList help{
        tr("The context is how much text the model can see at once. A token is about three quarters of a word.")};
    if (reading.tokens >= reading.context)
        help << tr("This message is too long for it.");
    else if (reading.droppedMessages > 0)
        help << tr("It is full, so the %Ln oldest messages will be left out. The system prompt stays.", nullptr,
                   reading.droppedMessages);
    setAccessibleName(tr("Context: %1").arg(m_figures));
    setAccessibleDescription(help.join(' '));
    setToolTip(plainToolTip(help.join('\n')));
    updateGeometry();
    update();
}

QSize ContextMeter::sizeHint() const
{
    return minimumSizeHint() + QSize(type::caption.widthOf(tr("Context")) + contextBarWidth + 2 * contextPartGap, 0);
}

QSize ContextMeter::minimumSizeHint() const
{
    const QString widest = tr("%L1 of %L2 tokens").arg(std::max(maximum(), value())).arg(maximum());
    const int figures = std::max(type::caption.widthOf(widest), type::caption.widthOf(m_figures));
    return {figures + (m_warns ? Scaled(12) + contextPartGap : 0) + 4, metric::controlHeight};
}

/// Where room is short, the word and then the bar give way to the figures.
void ContextMeter::paintEvent(QPaintEvent*)
{
    Painter painter(this);
    const int figuresLeft = width() - minimumSizeHint().width();
    painter.text(rect(), m_figures, type::caption, m_warns ? Color::Warn : Color::Muted, Qt::AlignRight);
    if (m_warns)
        painter.icon(centredSquare({figuresLeft, 0, Scaled(12), height()}, Scaled(12)), "exclamation-triangle-fill",
                     Color::Warn);
    QRectF bar(figuresLeft - contextPartGap - contextBarWidth, height() / 2.0 - 3, contextBarWidth, 6);
    if (bar.left() < 0)
        return;
    if (width() >= sizeHint().width())
        painter.text(QRectF(0, 0, bar.left() - contextPartGap, height()), tr("Context"), type::caption, Color::Muted,
                     Qt::AlignRight);
    painter.box(bar, 3, Color::Line);
    bar.setWidth(std::max(bar.height(), bar.width() * value() / maximum()));
    painter.box(bar, 3, m_warns ? Color::Warn : Color::Context);
}

} // namespace nibble::ui
