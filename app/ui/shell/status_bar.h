#pragma once
#include "app/ui/shell/actions.h"

namespace nibble::ui {

class DeviceStatus;
class MemoryBar;

/// The loaded model, the device, the work in hand and the memory.
class StatusBar : public Panel {
    Q_OBJECT
public:
    explicit StatusBar(Actions& actions);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent*) override {} // accepts it, so that the release comes here
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showModel();
    void showWork();
    void showMemory();
    void shareRoom();

    Actions& m_actions;
    double m_loaded = 0;
    Button* m_model;
    DeviceStatus* m_device;
    Button* m_workName;
    Meter* m_workMeter;
    Label* m_workState;
    QWidget* m_work;
    MemoryBar* m_memory;
    QLayout* m_parts;
};

} // namespace nibble::ui
