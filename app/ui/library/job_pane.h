#pragma once
#include "app/services/jobs.h"
#include "app/services/library.h"
#include "app/ui/widgets/notice.h"

namespace nibble::ui {

class ErrorChart;
class QualitySummary;

/// How far a quantization has come.
class JobPane : public QWidget {
    Q_OBJECT
public:
    JobPane();
    void showJob(const Job& job, const Jobs& jobs, const Library& library);

private:
    QList<std::pair<StepBadge*, Label*>> m_steps;
    Label* m_stage;
    Label* m_outlook;
    Meter* m_meter;
    Label* m_elapsed;
    Label* m_percent;
    Notice* m_notice;
    QualitySummary* m_summary;
    ErrorChart* m_chart;
};

} // namespace nibble::ui
