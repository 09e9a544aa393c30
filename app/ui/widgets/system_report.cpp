#include "app/ui/widgets/system_report.h"

#include "app/ui/widgets/device_words.h"
#include "app/ui/widgets/memory_words.h"
#include "app/ui/widgets/phrases.h"
#include "core/base/version.h"

#include <QSysInfo>

namespace nibble::ui {

QString systemReport(Services& services)
{
    QStringList lines{
        Phrases::joined({QString("Nibble ") + version(), QString("Qt ") + qVersion(), QSysInfo::prettyProductName(),
                         QSysInfo::kernelVersion(), QSysInfo::currentCpuArchitecture()}),
        MemoryWords::sentenceOf(services.engine().memory())};
    if (const std::optional<DeviceWarning> warning = DeviceWords::warningOf(services))
        lines << warning->account;
    for (const DeviceEntry& entry : services.devices().overview().entries) {
        const Device& device = entry.device;
        lines << Phrases::joined({QString::fromStdString(device.id()), DeviceWords::nameOf(device),
                                  DeviceWords::factsOf(entry), QString::fromStdString(device.driver),
                                  QString::fromStdString(device.kernels), describe(entry.reason)});
    }
    return lines.join('\n');
}

} // namespace nibble::ui
