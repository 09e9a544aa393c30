#pragma once
#include "app/ui/monitor/device_row.h"
#include "app/ui/widgets/keyed_rows.h"

namespace nibble::ui {

/// Every device, the rejected ones too, under the menu that overrides the automatic choice.
class DevicesCard : public Panel {
    Q_OBJECT
public:
    explicit DevicesCard(Services& services);

private:
    void refresh();

    Devices& m_devices;
    KeyedRows<std::string, DeviceRow> m_rows;
    Label* m_activity;
};

} // namespace nibble::ui
