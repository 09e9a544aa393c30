#include "app/ui/run_window.h"

#include "app/ui/shell/main_window.h"

#include <QApplication>

namespace nibble {

int runWindow(Services& services)
{
    QApplication::setApplicationDisplayName("Nibble");
    ui::MainWindow window(services);
    window.show();
    return QApplication::exec();
}

} // namespace nibble
