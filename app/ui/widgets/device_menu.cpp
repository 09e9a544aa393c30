#include "app/ui/widgets/device_menu.h"

#include "app/ui/widgets/device_words.h"
#include "app/ui/widgets/phrases.h"

namespace nibble::ui {

DeviceMenu::DeviceMenu(Services& services) : Choice(tr("Device"), {}, {}), m_services(services)
{
    setMaximumWidth(Scaled(240));
    Settings& settings = services.settings();
    connect(this, &Choice::chosen, &settings,
            [&settings](const QVariant& id) { settings.setDevice(id.toString().toStdString()); });
    connect(&services.devices(), &Devices::changed, this, &DeviceMenu::refresh); // follows each new setting too
    refresh();
}

void DeviceMenu::refresh()
{
    const Overview& overview = m_services.devices().overview();
    QList<Option> options{{tr("Automatic"), "auto"}};
    const auto offered = [&](const QVariant& id) { return std::ranges::count(options, id, &Option::value) > 0; };
    for (const DeviceEntry& entry : overview.entries) {
        const Device& device = entry.device;
        const QString id = QString::fromStdString(device.lastingId());
        if ((device.isCpu() || device.isGpu()) && !offered(id)) // two drivers may offer one card
            options << Option{DeviceWords::nameOf(device), id,
                              Phrases::joined({DeviceWords::backEndOf(device), device.unfit ? tr("not usable") : ""})};
    }
    const DeviceRequest request = m_services.settings().device();
    const QString stored = QString::fromStdString(request.spelling());
    if (request.api && !offered(stored)) {
        const QString words = overview.refusal ? tr("%1 device (not found)") : tr("%1 device");
        options << Option{words.arg(QString::fromStdString(apiTitle(*request.api))), stored};
    }
    setOptions(options, stored);
}

} // namespace nibble::ui
