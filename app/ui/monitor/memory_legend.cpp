#include "app/ui/monitor/memory_legend.h"

#include "app/ui/widgets/layouts.h"
#include "app/ui/widgets/memory_words.h"
#include "app/ui/widgets/parts.h"
#include "app/ui/widgets/plain_text.h"

namespace nibble::ui {
namespace {

constexpr Scaled swatchSide = 10;
constexpr int legendGap = 6;
constexpr int entryGap = 18;

} // namespace

MemoryLegend::MemoryLegend(Size size) : m_size(size)
{
    QBoxLayout* entries = row({}, entryGap);
    for (const MemoryPart& part : MemoryWords::partsOf({})) {
        auto* swatch = new Panel(part.fill, Color::None, 3);
        swatch->setFixedSize(swatchSide, swatchSide);
        Label* name = muted(part.name, type::caption);
        auto* figure = new Label({}, size == Large ? type::cardTitle : type::caption.medium());
        if (size == Large)
            figure->setMinimumWidth(Scaled(62)); // so that changing figures do not move the others
        QBoxLayout* both = column({name, figure});
        m_entries << Entry{both, name, figure};
        entries->addWidget(group(row({column({Gap{Scaled(3)}, swatch, Stretch{}}), both}, legendGap)));
    }
    entries->addStretch(1);
    setLayout(entries);
}

void MemoryLegend::setFigures(const MemoryFigures& figures)
{
    const auto parts = MemoryWords::partsOf(figures);
    for (int index = 0; index < m_entries.size(); ++index) {
        m_entries[index].figure->setText(parts.at(index).figure);
        m_entries[index].figure->parentWidget()->setToolTip(plainToolTip(parts.at(index).meaning));
    }
    arrange();
}

void MemoryLegend::arrange()
{
    int oneLine = -entryGap;
    for (const Entry& entry : std::as_const(m_entries))
        oneLine +=
            entryGap + swatchSide + 2 * legendGap + entry.name->sizeHint().width() + entry.figure->sizeHint().width();
    const bool beside = m_size == Small && oneLine <= width();
    for (const Entry& entry : std::as_const(m_entries)) {
        entry.layout->setDirection(beside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        if (const int gap = beside ? legendGap : 2; entry.layout->spacing() != gap) // else all is laid out again
            entry.layout->setSpacing(gap);
    }
}

void MemoryLegend::resizeEvent(QResizeEvent*)
{
    arrange();
}

} // namespace nibble::ui
