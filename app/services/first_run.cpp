#include "app/services/first_run.h"

#include "app/services/library.h"

namespace nibble {
namespace {

/// The newest quantized version that can chat, or null.
const ModelVersion* readyVersion(const LibraryModel& model)
{
    const auto found = std::ranges::find_if(model.versions,
                                            [](const ModelVersion& each) { return each.quantized() && !each.problem; });
    return found == model.versions.end() ? nullptr : &*found;
}

} // namespace

FirstRun::FirstRun(Library& library, Downloads& downloads, Jobs& jobs)
    : m_library(library), m_downloads(downloads), m_jobs(jobs)
{
    followDownloads();
    followJobs();
    connect(&library, &Library::imported, this, [this](Id versionId) {
        if (std::exchange(m_importing, false))
            quantize(versionId);
    });
    connect(&library, &Library::importFailed, this, [this](const Error& error) {
        if (std::exchange(m_importing, false))
            enter(Step::Failed, error);
    });
}

void FirstRun::followDownloads()
{
    const auto ours = [this](const QString& hubId) { return m_step == Step::Downloading && hubId == m_hubId; };
    connect(&m_downloads, &Downloads::progressed, this, [this, ours](const Download& moved) {
        if (ours(moved.hubId))
            emit progressed();
    });
    connect(&m_downloads, &Downloads::finished, this, [this, ours](const QString& hubId, Id versionId) {
        if (ours(hubId))
            quantize(versionId);
    });
    connect(&m_downloads, &Downloads::failed, this, [this, ours](const Download& broken) {
        if (ours(broken.hubId))
            enter(broken.hubUnreachable ? Step::HubUnreachable : Step::Failed, broken.error);
    });
}

void FirstRun::followJobs()
{
    connect(&m_jobs, &Jobs::progressed, this, [this](const Job& moved) {
        if (moved.id == m_jobId)
            emit progressed();
    });
    connect(&m_jobs, &Jobs::ended, this, [this](const Job& ended) {
        if (ended.id != m_jobId)
            return;
        m_versionId = ended.resultId;
        if (ended.state == Job::State::Failed)
            enter(Step::Failed, ended.error);
        else
            enter(ended.state == Job::State::Done ? Step::Ready : Step::Idle);
    });
}

void FirstRun::start(const QString& nameOrLink)
{
    begin(Step::Downloading, [this, nameOrLink] {
        const QString hubId = parseHubId(nameOrLink);
        for (const LibraryModel& model : m_library.models()) {
            if (!hubId.isEmpty() && model.hubId.compare(hubId, Qt::CaseInsensitive) == 0 && readyVersion(model))
                return quantize(readyVersion(model)->id);
        }
        m_hubId = m_downloads.start(nameOrLink);
        if (m_paused)
            m_downloads.pause(m_hubId);
        emit progressed();
    });
}

void FirstRun::startWithFolder(const std::filesystem::path& path)
{
    begin(Step::Quantizing, [this, path] {
        m_importing = true;
        m_library.import(path);
    });
}

void FirstRun::startWithSample()
{
    begin(Step::Quantizing, [this] {
        m_importing = true;
        m_library.importSample();
    });
}

void FirstRun::startWithVersion(Id versionId)
{
    begin(Step::Quantizing, [this, versionId] { quantize(versionId); });
}

void FirstRun::begin(Step step, std::function<void()> attempt)
{
    if (const Download* left = download(); left && left->state == Download::State::Failed && left->doneBytes == 0)
        m_downloads.discard(m_hubId);
    m_firstStep = step;
    m_attempt = std::move(attempt);
    forgetWork();
    // What the library has, and what has gone missing, decides which steps are left.
    m_library.refreshThen([this, round = m_round] {
        if (round == m_round)
            m_attempt();
    });
    enter(step);
}

void FirstRun::forgetWork()
{
    ++m_round;
    m_paused = m_importing = false;
    m_hubId.clear();
    m_jobId = m_versionId = 0;
}

void FirstRun::quantize(Id versionId)
{
    const ModelVersion* version = m_library.version(versionId);
    if (!version)
        return enter(Step::Failed, goneFromLibrary());
    if (const ModelVersion* ready = version->quantized() ? version : readyVersion(*m_library.model(version->modelId))) {
        m_versionId = ready->id;
        return ready->problem ? enter(Step::Failed, Error(*ready->problem)) : enter(Step::Ready);
    }
    m_jobId = m_jobs.quantize(versionId, Preset::Fast);
    if (m_paused)
        m_jobs.pause(m_jobId);
    enter(Step::Quantizing);
}

void FirstRun::pause()
{
    if (m_step != Step::Downloading && m_step != Step::Quantizing)
        return;
    m_paused = true;
    m_downloads.pause(m_hubId);
    m_jobs.pause(m_jobId);
    emit stepChanged();
}

void FirstRun::resume()
{
    if (m_step == Step::HubUnreachable || m_step == Step::Failed) {
        if (m_attempt)
            begin(m_firstStep, m_attempt);
    } else if (std::exchange(m_paused, false)) {
        if (download())
            m_downloads.start(m_hubId);
        m_jobs.resume(m_jobId);
        emit stepChanged();
    }
}

void FirstRun::cancel()
{
    const Id jobId = m_jobId;
    if (download())
        m_downloads.discard(m_hubId);
    forgetWork();
    m_jobs.cancel(jobId);
    m_jobs.dismiss(jobId);
    enter(Step::Idle);
}

const Download* FirstRun::download() const
{
    return m_downloads.download(m_hubId);
}

const Job* FirstRun::job() const
{
    return m_step == Step::Quantizing || m_step == Step::Failed ? m_jobs.job(m_jobId) : nullptr;
}

void FirstRun::enter(Step step, const Error& error)
{
    m_step = step;
    m_error = error;
    m_paused = m_paused && (step == Step::Downloading || step == Step::Quantizing);
    emit stepChanged();
}

} // namespace nibble
