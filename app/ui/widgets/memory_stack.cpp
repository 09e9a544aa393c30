#include "app/ui/widgets/memory_stack.h"

#include "app/ui/theme/painting.h"
#include "app/ui/widgets/memory_words.h"

#include <QPainterPath>

namespace nibble::ui {

MemoryStack::MemoryStack(int thickness)
{
    setFixedHeight(thickness);
}

void MemoryStack::setFigures(const MemoryFigures& figures)
{
    m_figures = figures;
    if (const QString sentence = MemoryWords::sentenceOf(figures); sentence != accessibleName()) {
        setAccessibleName(sentence);
        update();
    }
}

void MemoryStack::paintEvent(QPaintEvent*)
{
    Painter painter(this);
    QPainterPath outline;
    outline.addRoundedRect(rect(), 5, 5);
    int left = 0;
    const auto segment = [&](int wide, const QBrush& fill) {
        QPainterPath part;
        part.addRect(left, 0, wide, height());
        painter.fillPath(outline.intersected(part), fill);
    };
    const std::uint64_t whole = std::max(m_figures.totalBytes, m_figures.ownBytes() + m_figures.otherBytes);
    for (const MemoryPart& part : MemoryWords::partsOf(m_figures)) {
        if (part.bytes == 0 || part.fill == Color::Line)
            continue;
        const int wide = std::max(2, static_cast<int>(part.bytes * width() / whole) - 2);
        segment(wide, color(part.fill));
        left += wide + 2;
    }
    segment(width(), color(Color::Line));
    if (!m_figures.othersKnown)
        segment(width(), QBrush(color(Color::Other), Qt::BDiagPattern));
}

} // namespace nibble::ui
