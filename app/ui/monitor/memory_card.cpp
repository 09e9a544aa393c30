#include "app/ui/monitor/memory_card.h"

#include "app/ui/monitor/memory_chart.h"
#include "app/ui/monitor/memory_legend.h"
#include "app/ui/widgets/choice.h"
#include "app/ui/widgets/layouts.h"

namespace nibble::ui {

MemoryCard::MemoryCard(Services& services)
    : m_engine(services.engine()), m_title(new Label({}, type::cardTitle)),
      m_legend(new MemoryLegend(MemoryLegend::Large)), m_chart(new MemoryChart(services.history()))
{
    auto* span = new Choice(
        tr("Time span"),
        {{tr("Last minute"), 60}, {tr("Last 5 minutes"), 300}, {tr("Last hour"), History::keptSeconds}}, 300);
    span->setKind(Button::Quiet);
    m_chart->setSpan(span->value().toInt());
    Button* copy = copyTableButton(tr("Memory over time"), [this] { return m_chart->table(); });
    setLayout(column({row({{m_title, 1}, span, copy}, 0), m_legend, {m_chart, 1}}, 12, monitorCardMargins));

    connect(span, &Choice::chosen, this, [this](const QVariant& seconds) { m_chart->setSpan(seconds.toInt()); });
    connect(&services.history(), &History::sampled, this, &MemoryCard::refresh);
    refresh();
}

void MemoryCard::refresh()
{
    const MemoryFigures figures = m_engine.memory();
    m_title->setText(figures.graphics ? tr("Graphics memory (VRAM)") : tr("Memory (RAM)"));
    m_legend->setFigures(figures);
    m_chart->refresh(figures);
}

} // namespace nibble::ui
