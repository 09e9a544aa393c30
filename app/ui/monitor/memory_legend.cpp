#include "app/ui/monitor/memory_legend.h"

#include "app/ui/widgets/layouts.h"
#include "app/ui/widgets/memory_words.h"
#include "app/ui/widgets/parts.h"
#include "app/ui/widgets/plain_text.h"

namespace nibble::ui {

MemoryLegend::MemoryLegend(Qt::Orientation figuresAt)
{
    const bool below = figuresAt == Qt::Vertical;
    QBoxLayout* entries = row({}, 18);
    for (const MemoryPart& part : MemoryWords::partsOf({})) {
        auto* swatch = new Panel(part.fill, Color::None, 3);
        swatch->setFixedSize(10, 10);
        Label* figure = m_figures.emplaceBack(new Label({}, below ? type::cardTitle : type::caption.medium()));
        Label* name = muted(part.name, type::caption);
        if (below)
            figure->setMinimumWidth(74); // so that changing figures do not move the others
        entries->addWidget(group(below ? column({row({swatch, name}, 6), row({Gap{16}, figure}, 0)}, 2)
                                       : row({swatch, name, figure}, 6)));
    }
    entries->addStretch(1);
    setLayout(entries);
}

void MemoryLegend::setFigures(const MemoryFigures& figures)
{
    const auto parts = MemoryWords::partsOf(figures);
    for (int index = 0; index < m_figures.size(); ++index) {
        m_figures[index]->setText(parts.at(index).figure);
        m_figures[index]->parentWidget()->setToolTip(plainToolTip(parts.at(index).meaning));
    }
}

} // namespace nibble::ui
