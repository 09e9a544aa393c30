#include "app/ui/monitor/devices_card.h"

#include "app/ui/widgets/device_menu.h"

namespace nibble::ui {

DevicesCard::DevicesCard(Services& services)
    : m_devices(services.devices()),
      m_rows(2, [&services](const std::string& id) { return new DeviceRow(services, id); }),
      m_activity(muted({}, type::caption))
{
    auto* menu = new DeviceMenu(services);
    menu->setKind(Button::Quiet);
    Button* rescan = (new Button(tr("Look again"), Button::Quiet, "arrow-clockwise"))->onClick(this, [this] {
        if (!m_devices.busy())
            m_devices.rescan();
    });
    setLayout(column({row({new Label(tr("Devices"), type::cardTitle), Stretch{}, menu}, 8, {16, 0, 6, 0}),
                      m_rows.layout(), Stretch{}, row({rescan, Stretch{}, m_activity}, 8, {6, 0, 16, 0})},
                     6, {8, 14, 8, 10}));

    connect(&m_devices, &Devices::changed, this, &DevicesCard::refresh);
    connect(&m_devices, &Devices::sampled, this, &DevicesCard::refresh);
    connect(&services.engine(), &Engine::stateChanged, this, &DevicesCard::refresh);
    connect(&services.engine(), &Engine::placed, this, &DevicesCard::refresh);
    refresh();
}

void DevicesCard::refresh()
{
    std::vector<std::string> ids;
    for (const DeviceEntry& entry : m_devices.overview().entries)
        ids.push_back(entry.device.id());
    m_rows.show(ids);
    m_activity->setText(m_devices.busy() ? tr("Testing devices…") : QString());
}

} // namespace nibble::ui
