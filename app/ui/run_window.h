#pragma once

namespace nibble {

class Services;

/// Shows the window and returns the exit status once it is closed. A QApplication must exist.
int runWindow(Services& services);

} // namespace nibble
