#pragma once
#include "app/ui/shell/actions.h"

namespace nibble::ui {

class MemoryBar;

/// The loaded model, the device, the work in hand and the memory.
class StatusBar : public Panel {
    Q_OBJECT
public:
    explicit StatusBar(Actions& actions);

protected:
    void mousePressEvent(QMouseEvent*) override {} // accepts it, so that the release comes here
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showModel();
    void showWork();
    void showMemory();

    Actions& m_actions;
    double m_loaded = 0;
    Button* m_model;
    Label* m_deviceName;
    Button* m_workName;
    Meter* m_workMeter;
    Label* m_workState;
    QWidget* m_work;
    MemoryBar* m_memory;
    Label* m_memoryFigure;
};

} // namespace nibble::ui
