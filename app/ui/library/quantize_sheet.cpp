#include "app/ui/library/quantize_sheet.h"

#include "app/ui/library/forecast_pane.h"
#include "app/ui/library/job_pane.h"
#include "app/ui/library/preset_pane.h"
#include "app/ui/widgets/plain_text.h"

namespace nibble::ui {

QuantizeSheet::QuantizeSheet(Actions& actions, const LibraryModel& model, Id jobId)
    : Sheet(actions.host(), tr("Quantize %1").arg(model.name), 1000), m_actions(actions),
      m_jobs(actions.services().jobs()), m_originalId(model.original()->id),
      m_presets(new PresetPane(m_jobs, m_originalId)),
      m_forecast(new ForecastPane(actions.services().engine(), *model.original())), m_progress(new JobPane),
      m_shield(new Icon("shield-check", Color::Ok)), m_assurance(muted()->wrapped()),
      m_dismiss(new Button(tr("Cancel"))), m_cancel(new Button(tr("Cancel…"), Button::Quiet)), m_pause(new Button({})),
      m_main(new Button(tr("Quantize"), Button::Filled))
{
    setSubtitle(tr("Makes a version that needs far less memory. The %1 original stays as it is.")
                    .arg(formatSize(model.original()->bytes)));
    auto* detail = new Scroller(column({m_forecast, m_progress}, 0, {31, 17, metric::sheetMargin, 20}));
    QLayout* body = column({divider(), {row({m_presets, divider(Qt::Vertical), {detail, 1}}, 0), 1}});
    setContent(body, row({m_shield, {m_assurance, 1, Qt::AlignVCenter}, m_cancel, m_pause, m_dismiss, m_main}));
    setFixedCardHeight(644);

    m_dismiss->onClick(this, [this] { close(); });
    m_cancel->onClick(this, [this] { m_actions.confirmCancel(m_jobId); });
    m_pause->onClick(this, [this] {
        if (const Job* job = m_jobs.job(m_jobId); job && job->state == Job::State::Paused)
            m_jobs.resume(m_jobId);
        else
            m_jobs.pause(m_jobId);
    });
    m_main->onClick(this, [this] { proceed(); });
    connect(m_presets, &PresetPane::changed, this, &QuantizeSheet::showSetUp);
    connect(&m_jobs, &Jobs::progressed, this, &QuantizeSheet::showJob);
    connect(&m_jobs, &Jobs::changed, this, [this] {
        if (const Job* job = m_jobs.job(m_jobId))
            showJob(*job);
    });
    connect(&m_jobs, &Jobs::ended, this, [this](const Job& job) {
        showJob(job);
        if (job.id == m_jobId && job.state != Job::State::Cancelled)
            announce(this, job.state == Job::State::Done ? tr("The new version is ready.") : describe(job.error));
    });
    showSetUp();
    if (jobId != 0)
        follow(jobId);
    open(jobId != 0 ? static_cast<QWidget*>(m_main) : this);
}

void QuantizeSheet::follow(Id jobId)
{
    m_jobId = jobId;
    if (const Job* job = m_jobs.job(jobId)) {
        m_presets->lock(job->settings);
        showJob(*job);
    }
}

void QuantizeSheet::showSetUp()
{
    if (m_jobId != 0)
        return;
    const QuantizeOption* option = m_presets->option();
    const bool made = option && option->existingVersion != 0;
    m_forecast->showOption(option);
    for (QWidget* later : std::initializer_list<QWidget*>{m_progress, m_shield, m_cancel, m_pause})
        later->hide();
    m_main->setWords(made ? tr("Chat") : tr("Quantize"));
    m_main->setEnabled(made || (option && !option->obstacle));
    if (hasFocus() && m_main->isEnabled())
        m_main->setFocus();
}

void QuantizeSheet::showJob(const Job& job)
{
    if (job.id != m_jobId)
        return;
    if (job.state == Job::State::Cancelled) {
        close();
        return;
    }
    const bool done = job.state == Job::State::Done;
    const bool paused = job.state == Job::State::Paused;
    m_forecast->hide();
    m_progress->show();
    m_progress->showJob(job, m_jobs, m_actions.services().library());
    m_presets->setRunning(job.active());

    const ModelVersion* result = m_actions.services().library().version(job.resultId);
    if (result)
        m_assurance->setText(tr("%1 (%2) is in your library.").arg(result->label(), formatSize(result->bytes)));
    else if (job.savedLayers > 0)
        m_assurance->setText(
            tr("Saved up to layer %1. If Nibble closes, the same settings go on from there.").arg(job.savedLayers));
    m_shield->setHidden(m_assurance->text().isEmpty());
    m_cancel->setHidden(!job.active());
    m_pause->setHidden(!job.active());
    m_pause->setWords(paused ? tr("Resume") : tr("Pause"));
    m_pause->setIconName(paused ? "play-fill" : "pause-fill", Color::Text);
    m_dismiss->setHidden(job.active());
    m_dismiss->setWords(tr("Done"));
    const QString afterwards = done ? tr("Chat") : tr("Retry");
    m_main->setWords(job.active() ? tr("Run in background") : afterwards);
    m_main->setEnabled(true);
}

void QuantizeSheet::proceed()
{
    const QuantizeOption* option = m_presets->option();
    const Job* job = m_jobs.job(m_jobId);
    if (m_jobId == 0 && option && option->existingVersion != 0)
        chatWith(option->existingVersion);
    else if (m_jobId == 0 && option)
        follow(m_jobs.quantize(m_originalId, option->settings));
    else if (job && job->state == Job::State::Done)
        chatWith(job->resultId);
    else if (job && job->halted())
        m_jobs.resume(m_jobId);
    else
        close();
}

void QuantizeSheet::chatWith(Id versionId)
{
    close();
    emit m_actions.chatRequested(versionId);
}

} // namespace nibble::ui
