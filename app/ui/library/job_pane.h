#pragma once
#include "app/services/jobs.h"
#include "app/ui/widgets/notice.h"

namespace nibble::ui {

class ErrorChart;

/// How far a quantization has come.
class JobPane : public QWidget {
    Q_OBJECT
public:
    JobPane();
    void showJob(const Job& job, const Jobs& jobs);

private:
    QList<std::pair<StepBadge*, Label*>> m_steps;
    Label* m_stage;
    Label* m_outlook;
    Meter* m_meter;
    Label* m_elapsed;
    Label* m_percent;
    Notice* m_notice;
    ErrorChart* m_chart;
};

} // namespace nibble::ui
