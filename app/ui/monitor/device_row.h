#pragma once
#include "app/services/services.h"
#include "app/ui/widgets/notice.h"

namespace nibble::ui {

/// One device: what it is, why it is used or is not, and its self-test.
class DeviceRow : public Panel {
    Q_OBJECT
public:
    /// `id` is a Device::id().
    DeviceRow(Services& services, std::string id);
    void refresh();

private:
    void showState(const DeviceEntry& entry);
    void showTest(const Device& device);

    Services& m_services;
    std::string m_id;
    bool m_awaitingTest = false;
    std::optional<bool> m_passed; ///< of the test that the user asked for
    Icon* m_icon;
    Label* m_name;
    Icon* m_dot;
    Label* m_state;
    Label* m_facts;
    Label* m_reason;
    Button* m_test;
    Chip* m_result;
    QWidget* m_testLine;
};

} // namespace nibble::ui
