#include "app/ui/library/work_rows.h"

#include "app/ui/widgets/phrases.h"
#include "app/ui/widgets/sheet.h"

namespace nibble::ui {

JobRow::JobRow(Actions& actions, Id jobId)
    : m_actions(actions), m_jobId(jobId), m_label(new Label({}, type::control.strong())),
      m_state(muted({}, type::caption)), m_meter(new Meter(tr("Progress"), 6)),
      m_end(Button::iconOnly("x-lg", tr("Cancel…")))
{
    m_meter->setFixedWidth(160);
    Button* details = (new Button(tr("Show")))->onClick(this, [this] { m_actions.showJob(m_jobId); });
    details->setMinimumWidth(64);
    m_end->onClick(this, [this] {
        Jobs& jobs = m_actions.services().jobs();
        if (const Job* job = jobs.job(m_jobId); job && job->active()) {
            m_actions.confirmCancel(m_jobId);
            return;
        }
        Sheet::confirm(m_actions.host(), tr("Discard this job?"), tr("The layers that are finished will be deleted."),
                       tr("Keep"), tr("Discard"), [&jobs, id = m_jobId] { jobs.dismiss(id); });
    });
    QLayout* names = column({Stretch{}, m_label, m_state, Stretch{}});
    setLayout(column({column({divider()}, 0, {12, 0, 12, 0}),
                      {row({{names, 1}, m_meter, Gap{16}, details, m_end}, 8, {12, 0, 6, 0}), 1}}));
    setFixedHeight(56);
    connect(&actions.services().jobs(), &Jobs::progressed, this, &JobRow::refresh);
}

void JobRow::refresh()
{
    const Jobs& jobs = m_actions.services().jobs();
    const Job* job = jobs.job(m_jobId);
    if (!job)
        return;
    const bool failed = job->state == Job::State::Failed;
    m_label->setText(failed ? tr("Quantizing stopped") : tr("Quantizing to %1 bits").arg(job->settings.bits));
    m_label->setInk(failed ? Color::Bad : Color::Text);
    m_state->setText(failed ? describe(job->error)
                            : Phrases::joined({Phrases::stageOf(*job), Phrases::outlookOf(*job, jobs)}));
    m_meter->setFraction(job->fraction);
}

DownloadCard::DownloadCard(Actions& actions, const QString& hubId)
    : m_downloads(actions.services().downloads()), m_hubId(hubId), m_state(muted({}, type::caption)),
      m_meter(new Meter(tr("Progress"))), m_error(new Notice),
      m_pause(new Button(tr("Pause"), Button::Outline, "pause-fill")),
      m_resume(new Button({}, Button::Outline, "play-fill"))
{
    m_pause->onClick(this, [this] { m_downloads.pause(m_hubId); });
    m_resume->onClick(this, [this] { m_downloads.start(m_hubId); });
    Button* discard = (new Button(tr("Discard…"), Button::Quiet))->onClick(this, [this, &actions] {
        actions.confirmDiscard([&downloads = m_downloads, id = m_hubId] { downloads.discard(id); });
    });
    QLayout* names = column({new Label(hubId, type::cardTitle), m_state}, 2);
    setLayout(column({row({{names, 1}, discard, m_pause, m_resume}), m_meter, m_error}, 12, {20, 16, 20, 20}));
    connect(&m_downloads, &Downloads::progressed, this, &DownloadCard::refresh);
}

void DownloadCard::refresh()
{
    const Download* download = m_downloads.download(m_hubId);
    if (!download)
        return;
    const bool failed = download->state == Download::State::Failed;
    const bool halted = failed || download->state == Download::State::Paused;
    m_state->setText(Phrases::progressOf(*download));
    m_meter->setFraction(download->doneBytes / std::max<double>(1, download->totalBytes));
    m_error->setWords(Tone::Bad, {}, describe(download->error));
    m_error->setHidden(!failed);
    m_pause->setHidden(halted);
    m_resume->setHidden(!halted);
    m_resume->setWords(failed ? tr("Retry") : tr("Resume"));
}

} // namespace nibble::ui
