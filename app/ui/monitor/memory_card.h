#pragma once
#include "app/services/services.h"
#include "app/ui/widgets/label.h"
#include "app/ui/widgets/parts.h"

namespace nibble::ui {

class MemoryChart;
class MemoryLegend;

/// The memory of the device that runs, now and over time.
class MemoryCard : public Panel {
    Q_OBJECT
public:
    explicit MemoryCard(Services& services);

private:
    void refresh();

    const Engine& m_engine;
    Label* m_title;
    MemoryLegend* m_legend;
    MemoryChart* m_chart;
};

} // namespace nibble::ui
