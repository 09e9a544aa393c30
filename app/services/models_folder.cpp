#include "app/services/models_folder.h"

#include "app/services/downloads.h"
#include "app/services/folder_copy.h"
#include "app/services/jobs.h"
#include "app/services/library.h"
#include "app/services/models_move.h"
#include "core/base/files.h"

namespace nibble {

ModelsFolder::ModelsFolder(Catalogue& catalogue, Library& library, Downloads& downloads, Jobs& jobs)
    : m_catalogue(catalogue), m_library(library), m_downloads(downloads), m_jobs(jobs)
{
    m_worker.post([this] { clearUpAfterMove(m_catalogue); }, [this](const Error& error) { emit failed(error); });
}

ModelsFolder::~ModelsFolder()
{
    m_stop.request_stop();
}

void ModelsFolder::refresh()
{
    if (!m_moving) // whose end brings new figures
        m_worker.post([this] { publish(); }, [this](const Error& error) { emit failed(error); });
}

void ModelsFolder::publish()
{
    Usage usage{.path = m_catalogue.modelsFolder()};
    usage.isDefault = usage.path == m_catalogue.defaultModelsFolder();
    std::error_code absent;
    usage.reachable = usage.isDefault || std::filesystem::is_directory(usage.path, absent);
    if (usage.reachable)
        usage.freeBytes = freeDiskBytes(usage.path);
    for (const std::filesystem::path& name : ownFolders(m_catalogue))
        usage.usedBytes += bytesBelow(usage.path / name);
    m_worker.deliver([this, usage] {
        m_usage = usage;
        emit changed();
    });
}

bool ModelsFolder::workIsUnderWay() const
{
    return m_jobs.current() || std::ranges::any_of(m_downloads.downloads(), &Download::active);
}

void ModelsFolder::moveTo(const std::filesystem::path& chosen)
{
    beginMove(chosen, false);
}

void ModelsFolder::beginMove(const std::filesystem::path& chosen, bool needsPresentFolder)
{
    if (m_moving)
        return;
    if (workIsUnderWay()) {
        emit failed(Error({.cause = {NIBBLE_TR("The models cannot move while one is being downloaded or quantized.")},
                           .remedy = {NIBBLE_TR("Wait until that has ended, and try again.")}}));
        return;
    }
    m_moving = true;
    m_fraction = 0;
    m_stop = {};
    m_worker.post(
        [this, chosen, needsPresentFolder, stop = m_stop.get_token()] {
            if (needsPresentFolder)
                m_catalogue.prepareModelsFolder();
            double reported = 0;
            moveModels(m_catalogue, chosen, Progress(stop, [&](double fraction) {
                           if (fraction < reported + 0.005)
                               return;
                           reported = fraction;
                           m_worker.deliver([this, fraction] {
                               m_fraction = fraction;
                               emit changed();
                           });
                       }));
            // The old files stay until the library no longer points at them.
            m_worker.deliver([this] { m_library.refreshThen([this] { finishMove(); }); });
        },
        [this](const Error& error) {
            endMove();
            if (!m_stop.stop_requested())
                emit failed(error);
        });
    emit changed();
}

void ModelsFolder::moveToDefault()
{
    beginMove(m_catalogue.defaultModelsFolder(), true);
}

void ModelsFolder::finishMove()
{
    m_worker.post(
        [this] {
            clearUpAfterMove(m_catalogue);
            publish();
            m_worker.deliver([this] {
                endMove();
                emit moved();
            });
        },
        [this](const Error& error) {
            endMove();
            emit failed(error);
        });
}

void ModelsFolder::endMove()
{
    m_moving = false;
    refresh();
    emit changed();
}

void ModelsFolder::cancel()
{
    m_stop.request_stop();
}

} // namespace nibble
