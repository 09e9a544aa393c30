#include "app/ui/shell/memory_bar.h"

#include "app/services/wording.h"
#include "app/ui/theme/painting.h"
#include "app/ui/widgets/plain_text.h"

#include <QPainterPath>
#include <QToolTip>

namespace nibble::ui {

MemoryBar::MemoryBar()
{
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setAccessibleName(tr("Memory"));
}

void MemoryBar::setFigures(const MemoryFigures& figures)
{
    m_figures = figures;
    const QStringList lines{tr("Weights: %1").arg(formatSize(figures.weightsBytes)),
                            tr("Context (the chat so far): %1").arg(formatSize(figures.contextBytes)),
                            tr("Scratch (working space): %1").arg(formatSize(figures.scratchBytes)),
                            tr("Other: %1").arg(formatSize(figures.otherBytes)),
                            tr("Free: %1").arg(formatSize(figures.freeBytes))};
    const QString details = figures.totalBytes == 0 ? summary() : lines.join('\n');
    setToolTip(plainToolTip(details));
    setAccessibleDescription(details);
    update();
}

QString MemoryBar::summary() const
{
    const auto gigabytes = [](std::uint64_t bytes) { return QLocale().toString(bytes / double{1 << 30}, 'f', 1); };
    if (m_figures.totalBytes == 0)
        return tr("unknown");
    return tr("%1 of %2 GB")
        .arg(gigabytes(m_figures.totalBytes - m_figures.freeBytes), gigabytes(m_figures.totalBytes));
}

void MemoryBar::focusInEvent(QFocusEvent* event)
{
    QWidget::focusInEvent(event);
    if (window()->testAttribute(Qt::WA_KeyboardFocusChange))
        QToolTip::showText(mapToGlobal(QPoint(0, -120)), toolTip(), this);
}

void MemoryBar::paintEvent(QPaintEvent*)
{
    Painter painter(this);
    painter.focusRing(this, metric::controlRadius);
    const QRect bar(4, (height() - 10) / 2, width() - 8, 10);
    QPainterPath outline;
    outline.addRoundedRect(bar, 5, 5);
    int left = bar.x();
    const auto segment = [&](int wide, Color fill) {
        QPainterPath part;
        part.addRect(left, 0, wide, height());
        painter.fillPath(outline.intersected(part), color(fill));
        left += wide + 2;
    };
    for (const auto& [bytes, fill] :
         {std::pair{m_figures.weightsBytes, Color::Weights}, std::pair{m_figures.contextBytes, Color::Context},
          std::pair{m_figures.scratchBytes, Color::Scratch}, std::pair{m_figures.otherBytes, Color::Other}}) {
        if (bytes > 0 && m_figures.totalBytes > 0)
            segment(std::max(2, static_cast<int>(bytes * bar.width() / m_figures.totalBytes) - 2), fill);
    }
    segment(width(), Color::Line);
}

} // namespace nibble::ui
