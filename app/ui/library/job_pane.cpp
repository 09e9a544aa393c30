#include "app/ui/library/job_pane.h"

#include "app/ui/library/error_chart.h"
#include "app/ui/library/quality_summary.h"
#include "app/ui/widgets/layouts.h"
#include "app/ui/widgets/phrases.h"

namespace nibble::ui {

JobPane::JobPane()
    : m_stage(new Label({}, type::figure)), m_outlook(new Label({}, type::message.medium())),
      m_meter(new Meter(tr("Progress"))), m_elapsed(muted()), m_percent(muted()), m_notice(new Notice),
      m_summary(new QualitySummary), m_chart(new ErrorChart)
{
    QBoxLayout* steps = row({}, 12);
    for (const QString& name : {tr("Prepare"), tr("Quantize"), tr("Save"), tr("Check")}) {
        if (!m_steps.isEmpty())
            steps->addWidget(divider(), 1);
        m_steps.emplaceBack(new StepBadge(m_steps.size() + 1, 18, StepBadge::Waiting), new Label(name));
        steps->addLayout(row({m_steps.last().first, m_steps.last().second}));
    }
    setLayout(column({steps, Gap{34}, row({{m_stage, 1}, column({Gap{8}, m_outlook})}), Gap{14}, m_meter, Gap{10},
                      row({{m_elapsed, 1}, m_percent}), Gap{20},
                      column({m_summary, m_notice, divider(), {m_chart, 1}}, 17)}));
}

void JobPane::showJob(const Job& job, const Jobs& jobs, const Library& library)
{
    const ModelVersion* result = library.version(job.resultId);
    const Quality* quality = result ? result->quality() : nullptr;
    m_summary->setHidden(!quality);
    if (quality)
        m_summary->showQuality(*quality, Phrases::sizeShare(*result, library.version(job.originalId)));

    const bool done = job.state == Job::State::Done;
    const int reached = done ? m_steps.size() : static_cast<int>(job.stage);
    for (int step = 0; step < m_steps.size(); ++step) {
        const auto [badge, name] = m_steps[step];
        const StepBadge::State ahead = step == reached ? StepBadge::Current : StepBadge::Waiting;
        badge->setState(step < reached ? StepBadge::Done : ahead);
        name->setType(step == reached ? type::control.strong() : type::control);
        name->setInk(step <= reached ? Color::Text : Color::Muted);
    }
    m_stage->setText(done ? tr("Ready to chat") : Phrases::stageOf(job));
    m_outlook->setText(Phrases::outlookOf(job, jobs));
    m_meter->setFraction(done ? 1 : job.fraction);
    m_percent->setText(Phrases::percent(done ? 1 : job.fraction));
    m_elapsed->setText((done ? tr("Took %1") : tr("%1 so far")).arg(formatDuration(job.seconds)));
    m_elapsed->setHidden(job.state == Job::State::Queued);
    m_chart->setErrors(job.layerErrors, job.layers);

    QStringList notices;
    for (const Message& notice : job.notices)
        notices << translated(notice);
    const bool failed = job.state == Job::State::Failed;
    m_notice->setWords(failed ? Tone::Bad : Tone::Info, failed ? tr("Quantizing stopped") : QString(),
                       failed ? describe(job.error) : notices.join('\n'));
    m_notice->setHidden(!failed && notices.isEmpty());
}

} // namespace nibble::ui
