#include "app/ui/run_window.h"

#include "app/services/window_claim.h"
#include "app/ui/shell/main_window.h"

#include <QApplication>

#include <iostream>

namespace nibble {

int runWindow(Services& services)
{
    QApplication::setApplicationDisplayName("Nibble");
    const WindowClaim claim(services.dataFolder());
    if (!claim.granted()) {
        std::cerr << translated(NIBBLE_TR("Nibble's window is already open.")).toStdString() << '\n';
        return 0;
    }
    services.devices().watch();
    ui::MainWindow window(services);
    QObject::connect(&claim, &WindowClaim::summoned, &window, [&window] {
        window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
        window.raise();
        window.activateWindow();
    });
    window.show();
    return QApplication::exec();
}

} // namespace nibble
