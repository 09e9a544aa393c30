#include "app/services/hub_import.h"

#include "app/services/wording.h"
#include "core/base/files.h"

#include <QTemporaryDir>

namespace nibble {

namespace fs = std::filesystem;

namespace {

fs::path stagingRoot(const Catalogue& catalogue)
{
    return catalogue.modelsFolder() / ".downloads";
}

std::optional<HubListing> savedListing(const fs::path& staging, const QString& hubId)
{
    if (!fs::exists(staging / "listing.json"))
        return {};
    return HubListing::parse(hubId, QByteArray::fromStdString(readFile(staging / "listing.json")));
}

/// Hugging Face's cache holds only the files that some program asked for. Offline, it has to do.
bool lacksItsTemplate(const Checkpoint& cached, HubClient& client, const QString& hubId)
try {
    return !cached.chatTemplate &&
           std::ranges::any_of(HubListing::fetch(client, hubId).files, [&](const HubFile& file) {
               return (file.name.startsWith("chat_template.") || file.name == "tokenizer_config.json") &&
                      !fs::exists(cached.folder / toPath(file.name));
           });
} catch (const Error&) {
    client.requireNoStop();
    return false;
}

/// A complete copy on this computer: the library's, one that the library has lost track of, or Hugging Face's.
std::optional<Checkpoint> localCopy(const Catalogue& catalogue, HubClient& client, const QString& hubId)
{
    std::vector<fs::path> places;
    if (const auto known = catalogue.findByHubId(hubId))
        places.push_back(known->path);
    places.push_back(catalogue.modelsFolder() / downloadName(hubId));
    for (const fs::path& place : places) {
        if (Checkpoint checkpoint = openCheckpoint(place); checkpoint.usable())
            return checkpoint;
    }
    const fs::path& cache = client.options().cacheFolder;
    const fs::path cached = cache / ("models--" + downloadName(hubId));
    std::error_code unreadable;
    if (cache.empty() || !fs::is_regular_file(cached / "refs" / "main", unreadable))
        return {};
    const QString revision = QString::fromStdString(readFile(cached / "refs" / "main")).trimmed();
    Checkpoint snapshot = openCheckpoint(cached / "snapshots" / toPath(revision).filename());
    if (!snapshot.usable() || lacksItsTemplate(snapshot, client, hubId))
        return {};
    return snapshot;
}

const Finding* firstBlocker(const std::vector<Finding>& findings)
{
    const auto found = std::ranges::find(findings, Severity::Blocker, &Finding::severity);
    return found == findings.end() ? nullptr : &*found;
}

/// Leaves a usable model in `staging`/files. After a failure it keeps the folder only if resuming could help.
void download(HubClient& client, const QString& hubId, const fs::path& staging, const ByteListener& onBytes)
{
    const fs::path files = staging / "files";
    std::optional<HubTransfer> transfer;
    bool hopeless = false;
    const auto refuseBlocked = [&](const std::vector<Finding>& findings) {
        if (const Finding* blocker = firstBlocker(findings)) {
            hopeless = true;
            throw Error(blocker->problem);
        }
    };
    try {
        std::optional<HubListing> listing = savedListing(staging, hubId);
        if (!listing) {
            fs::remove_all(files);
            listing = HubListing::fetch(client, hubId);
            writeFileAtomically(staging / "listing.json", listing->toJson().toStdString());
        }
        transfer.emplace(client, *listing, files, onBytes);
        refuseBlocked(transfer->fetchSmallFiles().findings);
        transfer->fetchWeights();
        refuseBlocked(openCheckpoint(files).findings);
    } catch (const std::exception&) {
        std::error_code ignored;
        if (hopeless || !transfer || transfer->revisionGone() || bytesArrived(files) == 0)
            fs::remove_all(staging, ignored);
        throw;
    }
}

/// A download replaces only an earlier one that has been damaged since.
void requireReplaceable(const Catalogue& catalogue, const fs::path& target)
{
    if (!fs::is_symlink(target) && (!fs::exists(target) || (fs::is_directory(target) && fs::is_empty(target))))
        return;
    const auto known = catalogue.findByPath(target);
    if (!known || !known->owned || known->path.filename() != target.filename())
        throw Error({.file = target,
                     .cause = {NIBBLE_TR("It already exists, and Nibble overwrites nothing.")},
                     .remedy = {NIBBLE_TR("Rename the folder.")}});
    requireNoTenant(*known, catalogue.models());
}

} // namespace

std::string downloadName(QString hubId)
{
    return hubId.replace('/', "--").toStdString();
}

Inspection inspectHubModel(Catalogue& catalogue, HubClient& client, const QString& nameOrLink)
{
    const QString hubId = requireHubId(nameOrLink);
    Inspection inspection;
    if (const auto copy = localCopy(catalogue, client, hubId)) {
        const auto known = catalogue.findByPath(copy->path);
        inspection = inspectionOf(nameOrLink, *copy);
        inspection.existingVersion = known ? known->id : 0;
    } else {
        const HubListing listing = HubListing::fetch(client, hubId);
        const fs::path dataFolder = catalogue.defaultModelsFolder().parent_path();
        const QTemporaryDir scratch(toText(dataFolder / ".check-XXXXXX"));
        if (!scratch.isValid())
            throw fileError(dataFolder, {errno, std::generic_category()});
        const fs::path folder = toPath(scratch.path());
        const Checkpoint remote = HubTransfer(client, listing, folder).fetchSmallFiles();
        const std::uint64_t arrived = bytesArrived(stagingRoot(catalogue) / downloadName(hubId) / "files");
        inspection = inspectionBeforeDownload(nameOrLink, remote, listing.bytes() - std::min(arrived, listing.bytes()),
                                              catalogue.modelsFolder());
        if (!remote.tensors)
            inspection.quantized = fs::exists(folder / "quantize_config.json") ||
                                   remote.configJson.find("\"quantization_config\"") != std::string::npos;
    }
    for (Finding& finding : inspection.findings)
        finding.offers.clear(); // a repair is chosen for a folder
    inspection.name = hubId.section('/', -1);
    return inspection;
}

ModelVersion importFromHub(Catalogue& catalogue, HubClient& client, const QString& hubId, const QString& name,
                           const ByteListener& onBytes)
{
    const ImportDetails details{.name = name, .hubId = requireHubId(hubId)};
    if (const auto copy = localCopy(catalogue, client, hubId))
        return catalogue.import(*copy, details);

    if (const auto known = catalogue.findByHubId(hubId); !name.isEmpty())
        catalogue.requireFreeName(name, known ? known->modelId : 0);
    catalogue.prepareModelsFolder();
    const fs::path staging = stagingRoot(catalogue) / downloadName(hubId);
    const fs::path target = catalogue.modelsFolder() / downloadName(hubId);
    requireReplaceable(catalogue, target);
    fs::create_directories(staging);
    const FolderLock lock(staging);
    download(client, hubId, staging, onBytes);
    requireReplaceable(catalogue, target); // again, since a download can take hours
    fs::remove_all(target);
    fs::rename(staging / "files", target);
    fs::remove_all(staging);
    return catalogue.import(openCheckpoint(target), details);
}

std::vector<UnfinishedDownload> unfinishedDownloads(const Catalogue& catalogue)
{
    std::vector<UnfinishedDownload> downloads;
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(stagingRoot(catalogue), absent)) {
        const QString hubId = parseHubId(toText(entry.path().filename()).replace("--", "/"));
        if (const auto listing = savedListing(entry.path(), hubId); listing && !hubId.isEmpty())
            downloads.push_back({hubId, bytesArrived(entry.path() / "files"), listing->bytes()});
    }
    return downloads;
}

QStringList cachedModels(const Catalogue& catalogue, const HubOptions& hub, const std::stop_token& stop)
{
    QStringList hubIds;
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(hub.cacheFolder, absent)) {
        const QString name = toText(entry.path().filename());
        const QString hubId = parseHubId(name.section("--", 1).replace("--", "/"));
        if (stop.stop_requested() || !name.startsWith("models--") || hubId.isEmpty() || catalogue.findByHubId(hubId))
            continue;
        if (const Checkpoint cached = openCheckpoint(entry.path());
            cached.usable() && !catalogue.findByPath(cached.path))
            hubIds << hubId;
    }
    hubIds.sort(Qt::CaseInsensitive);
    return hubIds;
}

void discardDownload(const Catalogue& catalogue, const QString& hubId)
{
    const fs::path staging = stagingRoot(catalogue) / downloadName(hubId);
    if (parseHubId(hubId).isEmpty() || !fs::exists(staging))
        return;
    const FolderLock lock(staging);
    fs::remove_all(staging);
}

} // namespace nibble
