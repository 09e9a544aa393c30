#pragma once
#include "app/services/services.h"

namespace nibble::ui {

/// The versions, the system, the memory, and each device with the reason why it is or is not used.
QString systemReport(Services& services);

} // namespace nibble::ui
