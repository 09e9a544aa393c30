#pragma once
#include "app/services/services.h"
#include "app/ui/widgets/choice.h"

namespace nibble::ui {

/// Shows and changes the device setting. A stored device that is not here stays chosen, and reads as missing.
class DeviceMenu : public Choice {
    Q_OBJECT
public:
    explicit DeviceMenu(Services& services);

private:
    void refresh();

    Services& m_services;
};

} // namespace nibble::ui
