#include "app/ui/library/work_watcher.h"

namespace nibble::ui {

WorkWatcher::WorkWatcher(Services& services, QWidget* host) : QObject(host), m_services(services), m_host(host)
{
    connect(&services.jobs(), &Jobs::changed, this, &WorkWatcher::followWork);
    connect(&services.downloads(), &Downloads::changed, this, &WorkWatcher::followWork);
    connect(&services.modelsFolder(), &ModelsFolder::changed, this, &WorkWatcher::followWork);
    connect(&services.jobs(), &Jobs::ended, this, [this](const Job& job) {
        if (job.state == Job::State::Done)
            tell(tr("The new version of %1 is ready").arg(job.modelName), tr("You can chat with it now."));
        else if (job.state == Job::State::Failed)
            tell(tr("Quantizing %1 stopped").arg(job.modelName), describe(job.error));
    });
    connect(&services.downloads(), &Downloads::finished, this, [this](const QString& hubId) {
        if (hubId != m_services.firstRun().hubId()) // which goes on to quantize it
            tell(tr("%1 is downloaded").arg(hubId), tr("It is in your library."));
    });
    connect(&services.downloads(), &Downloads::failed, this, [this](const Download& download) {
        tell(tr("Downloading %1 stopped").arg(download.hubId), describe(download.error));
    });
}

void WorkWatcher::followWork()
{
    const Job* job = m_services.jobs().current();
    const bool working = (job && job->state != Job::State::Paused) || m_services.modelsFolder().moving() ||
                         std::ranges::any_of(m_services.downloads().downloads(), &Download::active);
    m_services.desktop().keepAwake(working ? tr("Nibble is working on a model") : QString());
}

void WorkWatcher::tell(const QString& title, const QString& body)
{
    if (!m_host->isActiveWindow())
        m_services.desktop().notify(title, body);
}

} // namespace nibble::ui
