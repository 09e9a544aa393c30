// The part of Catalogue that knows where the models folder is, and records a move.
#include "app/services/catalogue.h"

#include "app/services/database.h"
#include "app/services/paths.h"
#include "app/services/wording.h"
#include "core/base/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace nibble {

namespace fs = std::filesystem;

namespace {

constexpr const char* folderKey = "models/folder";
constexpr const char* surplusKey = "models/surplus";

Statement settingChange(const char* key, const QString& value)
{
    if (value.isEmpty())
        return {"DELETE FROM settings WHERE key = ?", {key}};
    return {"INSERT OR REPLACE INTO settings VALUES (?, ?)", {key, value}};
}

Statement surplusChange(const SurplusCopies& surplus)
{
    QJsonArray names;
    for (const fs::path& name : surplus.names)
        names.append(toText(name));
    const QJsonDocument note(QJsonObject{{"folder", toText(surplus.folder)}, {"names", names}});
    return settingChange(surplusKey, surplus.folder.empty() ? QString() : note.toJson(QJsonDocument::Compact));
}

} // namespace

QString Catalogue::setting(const char* key) const
{
    const std::vector<QVariantList> rows = m_database.read({"SELECT value FROM settings WHERE key = ?", {key}});
    return rows.empty() ? QString() : rows[0][0].toString();
}

fs::path Catalogue::modelsFolder() const
{
    const QString chosen = setting(folderKey);
    return chosen.isEmpty() ? m_defaultModelsFolder : toPath(chosen);
}

void Catalogue::requireNoMove() const
{
    if (moving())
        throw Error({.file = modelsFolder(),
                     .cause = {NIBBLE_TR("The models are being moved to another folder.")},
                     .remedy = {NIBBLE_TR("Wait until that has ended, and try again.")}});
}

void Catalogue::prepareModelsFolder() const
{
    requireNoMove();
    const fs::path folder = modelsFolder();
    if (folder == m_defaultModelsFolder)
        fs::create_directories(folder);
    else if (!fs::is_directory(folder)) // making it anew would fill the disk beneath an unplugged drive
        throw Error({.file = folder,
                     .cause = {NIBBLE_TR("The models folder is not there.")},
                     .remedy = {NIBBLE_TR("Connect its drive, or choose another folder in Settings.")}});
}

bool Catalogue::moving() const
{
    if (!surplus() || !fs::exists(m_defaultModelsFolder))
        return false;
    try {
        const FolderLock probe(m_defaultModelsFolder, FolderLock::Kind::Shared); // which only a move keeps out
        return false;
    } catch (const Error&) {
        return true;
    }
}

std::optional<SurplusCopies> Catalogue::surplus() const
{
    const QJsonObject note = QJsonDocument::fromJson(setting(surplusKey).toUtf8()).object();
    SurplusCopies copies{.folder = toPath(note["folder"].toString())};
    for (const auto& entry : note["names"].toArray()) {
        if (const fs::path name = toPath(entry.toString()).filename(); !name.empty() && name != "." && name != "..")
            copies.names.push_back(name);
    }
    return copies.folder.empty() ? std::nullopt : std::optional(copies);
}

void Catalogue::noteSurplus(const SurplusCopies& copies)
{
    m_database.write({surplusChange(copies)});
}

void Catalogue::switchModelsFolder(const fs::path& folder, const std::vector<fs::path>& copied,
                                   const std::vector<ModelVersion>& adopted)
{
    const fs::path before = oneSpelling(modelsFolder());
    const auto followed = [&](const fs::path& path) {
        for (const ModelVersion& each : adopted) {
            if (const fs::path old = oneSpelling(each.path); !path.empty() && liesIn(oneSpelling(path), old))
                return folder / oneSpelling(path).lexically_relative(old.parent_path());
        }
        const fs::path inside = path.empty() ? path : oneSpelling(path).lexically_relative(before);
        return !inside.empty() && std::ranges::count(copied, *inside.begin()) > 0 ? folder / inside : path;
    };
    std::vector<Statement> statements{settingChange(folderKey, folder == m_defaultModelsFolder ? "" : toText(folder)),
                                      surplusChange({before, copied})};
    for (const LibraryModel& model : models()) {
        for (const ModelVersion& each : model.versions) {
            const Repairs repairs{followed(each.repairs.base), followed(each.repairs.tokenizer),
                                  each.repairs.chatFormat};
            statements.push_back(repairsChange(each.id, repairs));
            if (std::ranges::count(adopted, each.id, &ModelVersion::id) > 0)
                statements.push_back(
                    {"UPDATE versions SET path = ?, owned = 1 WHERE id = ?", {toText(each.path.filename()), each.id}});
            else if (!each.owned || std::ranges::count(copied, each.path.filename()) == 0)
                statements.push_back(
                    {"UPDATE versions SET path = ?, owned = 0 WHERE id = ?", {toText(followed(each.path)), each.id}});
        }
    }
    m_database.write(statements);
}

} // namespace nibble
