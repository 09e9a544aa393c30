#include "app/services/library.h"

#include "app/services/paths.h"
#include "app/services/version_checker.h"
#include "app/services/wording.h"

namespace nibble {

Library::Library(Catalogue& catalogue, std::filesystem::path sampleFolder)
    : m_catalogue(catalogue), m_sampleFolder(std::move(sampleFolder)), m_models(catalogue.models()),
      m_checker(std::make_unique<VersionChecker>())
{
}

Library::~Library() = default;

const LibraryModel* Library::model(Id modelId) const
{
    const auto found = std::ranges::find(m_models, modelId, &LibraryModel::id);
    return found == m_models.end() ? nullptr : &*found;
}

const ModelVersion* Library::version(Id versionId) const
{
    for (const LibraryModel& each : m_models) {
        if (const auto found = std::ranges::find(each.versions, versionId, &ModelVersion::id);
            found != each.versions.end())
            return &*found;
    }
    return nullptr;
}

ModelVersion Library::copyOf(Id versionId) const
{
    const ModelVersion* found = version(versionId);
    return found ? *found : ModelVersion();
}

const ModelVersion* Library::spareOriginal(Id modelId) const
{
    const LibraryModel* owner = model(modelId);
    const ModelVersion* original = owner ? owner->original() : nullptr;
    if (!original || !original->owned || original->missing || owner->hubId.isEmpty())
        return nullptr;
    const auto checked = [](const ModelVersion& each) { return each.bits == 4 && each.method && each.shapes; };
    const auto borrows = [&](const ModelVersion& each) {
        return each.id != original->id &&
               (liesIn(each.repairs.base, original->path) || liesIn(each.repairs.tokenizer, original->path));
    };
    const bool needed = std::ranges::any_of(
        m_models, [&](const LibraryModel& each) { return std::ranges::any_of(each.versions, borrows); });
    return !needed && std::ranges::any_of(owner->versions, checked) ? original : nullptr;
}

void Library::refresh()
{
    change([] {});
}

void Library::refreshThen(std::function<void()> done)
{
    refresh();
    m_worker.post([this, done = std::move(done)] { m_worker.deliver(done); },
                  [this](const Error& error) { emit failed(error); });
}

void Library::inspect(const std::filesystem::path& path, const std::optional<Repairs>& repairs)
{
    m_worker.post(
        [this, path, repairs] {
            constexpr OpenOptions asking{.asksFirst = true};
            Checkpoint checkpoint = openCheckpoint(path, repairs.value_or(Repairs()), asking);
            const auto known = m_catalogue.findByPath(checkpoint.path);
            if (known && !repairs)
                checkpoint = openCheckpoint(path, known->repairs);
            Inspection inspection = inspectionOf(toText(path), checkpoint);
            inspection.existingVersion = known ? known->id : 0;
            m_worker.deliver([this, inspection] { emit inspected(inspection); });
        },
        [this, path, repairs](const Error& error) {
            Inspection failed = failedInspection(toText(path), error);
            failed.repairs = repairs.value_or(Repairs());
            emit inspected(failed);
        });
}

void Library::import(const std::filesystem::path& path, const std::optional<Repairs>& repairs)
{
    importAs(path, repairs.value_or(Repairs()), {.undoesRepairs = repairs.has_value()});
}

void Library::importSample()
{
    importAs(m_sampleFolder, {}, {.demonstration = true});
}

void Library::importAs(const std::filesystem::path& path, const Repairs& repairs, const ImportDetails& details)
{
    m_worker.post(
        [this, path, repairs, details] {
            const Id versionId = m_catalogue.import(openCheckpoint(path, repairs), details).id;
            publish();
            m_worker.deliver([this, versionId] { emit imported(versionId); });
        },
        [this](const Error& error) { emit importFailed(error); });
}

void Library::removeVersion(Id versionId)
{
    emit aboutToRemove(versionId);
    change([this, versionId] { m_catalogue.remove(versionId); });
}

void Library::removeModel(Id modelId)
{
    const LibraryModel* removed = model(modelId);
    if (!removed)
        return;
    const std::vector<ModelVersion> versions = removed->versions;
    for (const ModelVersion& each : versions)
        removeVersion(each.id);
}

void Library::rename(Id modelId, const QString& name)
{
    change([this, modelId, name] { m_catalogue.rename(modelId, name); });
}

void Library::relabel(Id versionId, const QString& label)
{
    change([this, versionId, label] { m_catalogue.relabel(versionId, label); });
}

void Library::locate(Id versionId, const std::filesystem::path& path)
{
    change([this, versionId, path, repairs = copyOf(versionId).repairs] {
        m_catalogue.relocate(versionId, openCheckpoint(path, repairs));
    });
}

void Library::change(Worker::Task edit)
{
    m_worker.post(
        [this, edit = std::move(edit)] {
            edit();
            publish();
        },
        [this](const Error& error) { emit failed(error); });
}

void Library::publish()
{
    std::vector<LibraryModel> models = m_catalogue.models();
    for (LibraryModel& each : models) {
        for (ModelVersion& checked : each.versions)
            m_checker->check(checked);
    }
    m_worker.deliver([this, models = std::move(models)] {
        m_models = models;
        emit changed();
    });
}

} // namespace nibble
