#pragma once
#include "app/services/history.h"
#include "app/ui/monitor/card_parts.h"
#include "app/ui/widgets/label.h"
#include "app/ui/widgets/parts.h"

namespace nibble::ui {

/// Tokens a second: of the last reply as a figure, of the recent ones as a line.
class SpeedCard : public Panel {
    Q_OBJECT
public:
    explicit SpeedCard(const History& history);

private:
    void refresh();
    Table table() const;

    const History& m_history;
    Label* m_count;
    Button* m_copy;
    Label* m_figure;
    QWidget* m_chart;
    QWidget* m_body;
    Label* m_remark;
};

} // namespace nibble::ui
