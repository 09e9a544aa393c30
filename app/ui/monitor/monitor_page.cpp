#include "app/ui/monitor/monitor_page.h"

#include "app/ui/monitor/devices_card.h"
#include "app/ui/monitor/memory_card.h"
#include "app/ui/monitor/planner_card.h"
#include "app/ui/monitor/speed_card.h"
#include "app/ui/widgets/copy_button.h"
#include "app/ui/widgets/device_words.h"
#include "app/ui/widgets/system_report.h"
#include "app/ui/widgets/tab_order.h"

namespace nibble::ui {

MonitorPage::MonitorPage(Actions& actions)
    : m_services(actions.services()), m_unload(new Button(tr("Unload"), Button::Outline, "eject")),
      m_warning(new Notice), m_memory(new MemoryCard(m_services)),
      m_side(group(column({{new DevicesCard(m_services), 1}, new SpeedCard(m_services.history())}, 16))),
      m_columns(row({{group(column({{m_memory, 1}, new PlannerCard(actions)}, 16)), 1}, m_side}, 16))
{
    Button* report =
        copyButton(tr("Copy system report"), tr("Copy system report"), [this] { return systemReport(m_services); });
    report->withType(type::control.medium())->setKind(Button::Outline);
    markRegion(m_memory);
    markRegion(m_side);
    auto* cards = new Scroller(column({m_warning, {m_columns, 1}}, 16, {24, 0, 12, 24}));
    cards->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setLayout(
        column({row({new Label(tr("Monitor"), type::pageTitle), Stretch{}, m_unload, report}, 8, {24, 24, 24, 20}),
                {cards, 1}}));

    Engine& engine = m_services.engine();
    connect(m_unload, &Button::clicked, &engine, &Engine::unload);
    connect(&engine, &Engine::stateChanged, this, &MonitorPage::refresh);
    connect(&engine, &Engine::placed, this, &MonitorPage::refresh);
    connect(&m_services.devices(), &Devices::changed, this, &MonitorPage::refresh);
    refresh();
}

void MonitorPage::refresh()
{
    const std::optional<DeviceWarning> warning = DeviceWords::warningOf(m_services);
    m_warning->setWords(Tone::Warn, {}, warning ? warning->account : QString());
    m_warning->setHidden(!warning);
    m_unload->setHidden(m_services.engine().versionId() == 0);
}

void MonitorPage::resizeEvent(QResizeEvent*)
{
    const bool narrow = window()->width() < metric::narrowBelow;
    const int sideWidth = Scaled(window()->width() < Scaled(1280) ? 220 : 280) + 120;
    m_columns->setDirection(narrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_memory->setMinimumHeight(Scaled(narrow ? 320 : 0));
    m_side->setMinimumWidth(narrow ? 0 : sideWidth);
    m_side->setMaximumWidth(narrow ? QWIDGETSIZE_MAX : sideWidth);
}

} // namespace nibble::ui
