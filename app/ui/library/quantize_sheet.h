#pragma once
#include "app/ui/shell/actions.h"
#include "app/ui/widgets/sheet.h"

namespace nibble::ui {

class ForecastPane;
class JobPane;
class PresetPane;

/// Sets up a quantization and then follows it. Closing the sheet leaves the job running.
class QuantizeSheet : public Sheet {
    Q_OBJECT
public:
    /// Opens at once. `model` has an original. With a `jobId` it shows that job.
    QuantizeSheet(Actions& actions, const LibraryModel& model, Id jobId = 0);

    Id jobId() const { return m_jobId; }

private:
    void follow(Id jobId);
    void showSetUp();
    void showJob(const Job& job);
    void proceed();
    void chatWith(Id versionId);

    Actions& m_actions;
    Jobs& m_jobs;
    Id m_originalId;
    Id m_jobId = 0;
    PresetPane* m_presets;
    ForecastPane* m_forecast;
    JobPane* m_progress;
    Icon* m_shield;
    Label* m_assurance;
    Button* m_dismiss;
    Button* m_cancel;
    Button* m_pause;
    Button* m_main;
};

} // namespace nibble::ui
