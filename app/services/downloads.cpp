#include "app/services/downloads.h"

#include "app/services/hub_import.h"
#include "app/services/library.h"
#include "app/services/pace.h"

#include <QElapsedTimer>

namespace nibble {

Downloads::Downloads(Catalogue& catalogue, Library& library, HubOptions hub)
    : m_catalogue(catalogue), m_library(library), m_hub(std::move(hub))
{
    for (const UnfinishedDownload& each : unfinishedDownloads(catalogue))
        m_downloads.push_back({each.hubId, Download::State::Paused, each.doneBytes, each.totalBytes});
}

Downloads::~Downloads()
{
    m_inspection.request_stop();
    for (auto& [hubId, stop] : m_stops)
        stop.request_stop();
}

QString Downloads::host() const
{
    return QUrl(m_hub.endpoint).host();
}

const Download* Downloads::download(const QString& hubId) const
{
    const auto found = std::ranges::find(m_downloads, hubId, &Download::hubId);
    return found == m_downloads.end() ? nullptr : &*found;
}

Download* Downloads::current(const QString& hubId, const std::stop_token& stop)
{
    return stop.stop_requested() ? nullptr : const_cast<Download*>(download(hubId));
}

void Downloads::inspect(const QString& nameOrLink)
{
    std::exchange(m_inspection, {}).request_stop();
    m_inspector.post(
        [this, nameOrLink, stop = m_inspection.get_token()] {
            HubClient client(m_hub, stop);
            const Inspection inspection = inspectHubModel(m_catalogue, client, nameOrLink);
            m_inspector.deliver([this, inspection] { emit inspected(inspection); });
        },
        [this, nameOrLink, stop = m_inspection.get_token()](const Error& error) {
            if (!stop.stop_requested())
                emit inspected(failedInspection(nameOrLink, error));
        });
}

void Downloads::findCached()
{
    m_inspector.post(
        [this, stop = m_inspection.get_token()] {
            const QStringList hubIds = cachedModels(m_catalogue, m_hub, stop);
            m_inspector.deliver([this, hubIds] { emit foundCached(hubIds); });
        },
        [this](const Error&) { emit foundCached({}); });
}

QString Downloads::start(const QString& nameOrLink)
{
    QString hubId = parseHubId(nameOrLink);
    if (hubId.isEmpty())
        hubId = nameOrLink; // fails on the worker, like any other download
    Download* entry = current(hubId, {});
    if (entry && entry->active())
        return hubId;
    if (!entry)
        entry = &m_downloads.emplace_back();
    *entry = {.hubId = hubId, .doneBytes = entry->doneBytes, .totalBytes = entry->totalBytes};
    m_stops[hubId] = {};
    const std::stop_token stop = m_stops[hubId].get_token();
    m_worker.post([this, hubId, stop] { run(hubId, stop); },
                  [this, hubId, stop](const Error& error) {
                      if (Download* broken = current(hubId, stop)) {
                          broken->state = Download::State::Failed;
                          broken->error = error;
                          const Download copy = *broken;
                          emit changed();
                          emit failed(copy);
                      }
                  });
    emit changed();
    return hubId;
}

void Downloads::run(const QString& hubId, const std::stop_token& stop)
{
    const auto edit = [&](const std::function<void(Download&)>& change) {
        m_worker.deliver([this, hubId, stop, change] {
            if (Download* entry = current(hubId, stop))
                change(*entry);
        });
    };
    HubClient client(m_hub, stop);
    client.requireNoStop();
    edit([this](Download& entry) {
        entry.state = Download::State::Running;
        emit changed();
    });

    QElapsedTimer clock;
    clock.start();
    qint64 nextReport = 0;
    std::uint64_t reported = 0;
    Pace pace;
    const auto onBytes = [&](std::uint64_t done, std::uint64_t total) {
        // Each percent too, or a stall just after a burst would leave an old figure on show.
        if (clock.elapsed() < nextReport && done < std::min(total, reported + total / 100))
            return;
        reported = done;
        nextReport = clock.elapsed() + 100;
        pace.note(clock.elapsed() / 1000.0, done, total);
        edit([this, done, total, speed = pace.perSecond(), left = pace.secondsLeft()](Download& entry) {
            entry = {entry.hubId, entry.state, done, total, speed, left};
            emit progressed(Download(entry));
        });
    };
    try {
        const Id versionId = importFromHub(m_catalogue, client, hubId, {}, onBytes).id;
        m_worker.deliver([this, hubId, versionId] {
            m_library.refreshThen([this, hubId, versionId] {
                forget(hubId);
                emit finished(hubId, versionId);
            });
        });
    } catch (const Error&) {
        edit([unreachable = client.unreachable()](Download& entry) { entry.hubUnreachable = unreachable; });
        throw;
    }
}

void Downloads::pause(const QString& hubId)
{
    Download* entry = current(hubId, {});
    if (!entry || !entry->active())
        return;
    m_stops[hubId].request_stop();
    *entry = {hubId, Download::State::Paused, entry->doneBytes, entry->totalBytes};
    emit changed();
}

void Downloads::discard(const QString& hubId)
{
    m_worker.post([this, hubId] { discardDownload(m_catalogue, hubId); },
                  [this, hubId](const Error& error) {
                      emit failed({.hubId = hubId, .state = Download::State::Failed, .error = error});
                  });
    forget(hubId);
}

void Downloads::forget(const QString& hubId)
{
    const QString gone = QString(hubId); // `hubId` may lie in the entry that goes
    m_stops[gone].request_stop();
    m_stops.erase(gone);
    std::erase_if(m_downloads, [&](const Download& entry) { return entry.hubId == gone; });
    emit changed();
}

} // namespace nibble
