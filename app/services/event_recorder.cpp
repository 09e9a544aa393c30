#include "app/services/event_recorder.h"

#include "app/services/log.h"
#include "app/services/log_words.h"
#include "core/base/version.h"

#include <QSysInfo>

namespace nibble {
namespace {

/// Qt's message handler is a bare function, which any thread may call.
struct WarningRoute {
    std::recursive_mutex mutex;
    Log* log = nullptr;
    QtMessageHandler earlierHandler = nullptr;
    QString lastLine;
} warningRoute;

void recordWarning(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    const std::lock_guard lock(warningRoute.mutex);
    if (warningRoute.log && type != QtDebugMsg && type != QtInfoMsg) {
        const QString line = QString("Qt warning (%1): %2").arg(context.category, gistOfWarning(message));
        if (std::exchange(warningRoute.lastLine, line) != line) // one from a painter would come with each frame
            warningRoute.log->write(line);
        if (type == QtFatalMsg)
            warningRoute.log->flush();
    }
    if (warningRoute.earlierHandler)
        warningRoute.earlierHandler(type, context, message);
}

/// For a device's problems, which quote only its driver.
QString inEnglish(const Message& message)
{
    return QString::fromStdString(message.english());
}

} // namespace

EventRecorder::EventRecorder(Log& log, Services& services) : m_log(log), m_services(services)
{
    log.write(QString("Nibble %1 started with Qt %2 on %3").arg(version(), qVersion(), QSysInfo::prettyProductName()));
    for (const Problem& notice : services.startupNotices())
        log.write(withoutQuotations(notice));
    followEngine();
    followLibrary();
    connect(&services.devices(), &Devices::changed, this, &EventRecorder::recordDevices);
    connect(&services, &Services::saveFailed, this,
            [this](const Error& error) { recordError("Saving failed", error); });
    connect(&services, &Services::savingResumed, this, [this] { m_log.write("Saving resumed"); });

    const std::lock_guard lock(warningRoute.mutex);
    warningRoute.log = &log;
    warningRoute.lastLine.clear();
    warningRoute.earlierHandler = qInstallMessageHandler(recordWarning);
}

EventRecorder::~EventRecorder()
{
    const std::lock_guard lock(warningRoute.mutex);
    qInstallMessageHandler(warningRoute.earlierHandler);
    warningRoute.log = nullptr;
    m_log.write("Nibble closed");
}

void EventRecorder::followEngine()
{
    const Engine* engine = &m_services.engine();
    connect(engine, &Engine::placed, this, &EventRecorder::recordPlacement);
    connect(engine, &Engine::loaded, this, [this](Id id) { m_log.write("Loaded " + versionName(id)); });
    connect(engine, &Engine::loadFailed, this,
            [this](Id id, const Error& error) { recordError("Could not load " + versionName(id), error); });
    connect(engine, &Engine::crashFound, this, [this](const CrashedLoad& load) {
        m_log.write("The last run died loading " + versionName(load.versionId) + (load.onGpu ? " on a GPU" : ""));
    });
    connect(engine, &Engine::promptRefused, this,
            [this](const Error& error) { recordError("Message refused", error); });
    connect(engine, &Engine::replyFailed, this, [this](const Error& error) { recordError("Reply failed", error); });
}

void EventRecorder::followLibrary()
{
    const Library* library = &m_services.library();
    connect(library, &Library::imported, this, [this](Id id) { m_log.write("Imported " + versionName(id)); });
    connect(library, &Library::removed, this, [this](Id id) { m_log.write("Removed " + versionName(id)); });
    connect(library, &Library::importFailed, this, [this](const Error& error) { recordError("Import failed", error); });
    connect(library, &Library::failed, this, [this](const Error& error) { recordError("Library error", error); });

    connect(&m_services.modelsFolder(), &ModelsFolder::moved, this, [this] { m_log.write("Moved the models"); });
    connect(&m_services.modelsFolder(), &ModelsFolder::failed, this,
            [this](const Error& error) { recordError("Moving the models failed", error); });

    const Jobs* jobs = &m_services.jobs();
    connect(jobs, &Jobs::changed, this, &EventRecorder::recordJobs);
    connect(jobs, &Jobs::ended, this, [this](const Job& job) {
        const QString event = QString("Job for %1 ").arg(job.modelName);
        if (job.state == Job::State::Failed)
            recordError(event + QString("failed in layer %1").arg(job.layer), job.error);
        else
            m_log.write(event + (job.state == Job::State::Done ? QString("done in %1 s").arg(qRound(job.seconds))
                                                               : "cancelled"));
    });

    const Downloads* downloads = &m_services.downloads();
    connect(downloads, &Downloads::changed, this, &EventRecorder::recordDownloads);
    connect(downloads, &Downloads::finished, this,
            [this](const QString& hubId) { m_log.write("Download of " + hubId + " done"); });
    connect(downloads, &Downloads::failed, this, [this](const Download& download) {
        m_lastLines.remove(download.hubId);
        recordError("Download of " + download.hubId + " failed", download.error);
    });
}

void EventRecorder::recordDevices()
{
    if (m_services.devices().busy())
        return;
    for (const DeviceEntry& entry : m_services.devices().overview().entries) {
        const Device& device = entry.device;
        const QString id = QString::fromStdString(device.id());
        const QString facts = QString::fromStdString(device.name + ' ' + device.driver + ' ' + device.kernels);
        recordChange(id,
                     QString("Device %1%2, %3: %4")
                         .arg(id, entry.chosen ? " (chosen)" : "", facts.simplified(), inEnglish(entry.reason.cause)));
    }
}

void EventRecorder::recordPlacement(const Residence& residence)
{
    const LoadPlan& plan = residence.fit.plan;
    m_log.write(
        QString("Loading %1 on %2: ")
            .arg(versionName(m_services.engine().versionId()), QString::fromStdString(residence.device.id())) +
        QString("%1 of %2 layers on the GPU, context %3").arg(plan.gpuLayers).arg(plan.layers).arg(plan.context));
    if (const std::optional<Fallback>& fallback = residence.fallback)
        m_log.write("Fallback: " + inEnglish(fallback->problem.cause) + ' ' + inEnglish(fallback->outcome));
}

void EventRecorder::recordJobs()
{
    const Job* job = m_services.jobs().current();
    if (!job || job->state == Job::State::Queued)
        return;
    const QString settings = QString("%1 bits, group %2").arg(job->settings.bits).arg(job->settings.groupSize);
    recordChange("job " + QString::number(job->id),
                 QString("Job for %1 %2: %3")
                     .arg(job->modelName, job->state == Job::State::Paused ? "paused" : "running", settings));
}

void EventRecorder::recordDownloads()
{
    for (const Download& download : m_services.downloads().downloads()) {
        const bool running = download.state == Download::State::Running;
        if (running || download.state == Download::State::Paused)
            recordChange(download.hubId, "Download of " + download.hubId + (running ? " running" : " paused"));
    }
}

void EventRecorder::recordError(const QString& event, const Error& error)
{
    m_log.write(event + ": " + withoutQuotations(error.problem()));
}

void EventRecorder::recordChange(const QString& subject, const QString& line)
{
    if (std::exchange(m_lastLines[subject], line) != line)
        m_log.write(line);
}

QString EventRecorder::versionName(Id versionId) const
{
    const ModelVersion* version = m_services.library().version(versionId);
    return version ? version->name + QString(" (%1-bit)").arg(version->bits) : "a removed version";
}

} // namespace nibble
