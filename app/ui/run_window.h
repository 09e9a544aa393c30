#pragma once
#include <QStringList>

namespace nibble {

class Services;

/// Shows the window, offers to import the first of `locations`, and returns the exit status once the window is closed.
/// If the data folder has a window already, that one does all this. A QApplication must exist.
int runWindow(Services& services, const QStringList& locations);

} // namespace nibble
