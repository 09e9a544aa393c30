#include "app/ui/run_window.h"

#include "app/services/event_recorder.h"
#include "app/services/log.h"
#include "app/services/window_claim.h"
#include "app/ui/shell/main_window.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>

#include <iostream>

namespace nibble {
namespace {

constexpr const char* activationVariable = "XDG_ACTIVATION_TOKEN";

/// Only the self-contained installation has this folder. Others use the system's fonts.
void addCarriedFonts()
{
    for (const QFileInfo& font : QDir(toText(installedData() / "fonts")).entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
}

void bringForward(QWidget& window, const QString& activationToken)
{
    if (!activationToken.isEmpty())
        qputenv(activationVariable, activationToken.toUtf8()); // Qt takes it in no other way
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.raise();
    window.activateWindow();
}

} // namespace

int runWindow(Services& services, const QStringList& locations)
{
    QApplication::setApplicationDisplayName("Nibble");
    QApplication::setDesktopFileName("zone.nibble.Nibble"); // by which Wayland finds the icon
    const WindowClaim claim(services.dataFolder(), {locations, qEnvironmentVariable(activationVariable)});
    if (!claim.granted()) {
        std::cerr << translated(NIBBLE_TR("Nibble's window is already open.")).toStdString() << '\n';
        return 0;
    }
    Log log(services.dataFolder());
    const EventRecorder recorder(log, services);
    services.devices().watch();
    addCarriedFonts();
    ui::MainWindow window(services, log);
    QObject::connect(&claim, &WindowClaim::summoned, &window, [&window](const Summons& summons) {
        bringForward(window, summons.activationToken);
        window.offerImport(summons.locations);
    });
    window.show();
    window.offerImport(locations);
    return QApplication::exec();
}

} // namespace nibble
