#include "app/services/job_store.h"

#include "app/services/database.h"
#include "app/services/names.h"
#include "app/services/quantize_recipe.h"
#include "app/services/wording.h"

#include <QJsonDocument>

namespace nibble {
namespace {

QString keyOfJob(Id jobId)
{
    return "job/" + QString::number(jobId);
}

} // namespace

std::vector<Job> JobStore::load() const
{
    std::vector<Job> jobs;
    for (const QVariantList& row :
         m_database.read({"SELECT key, value FROM settings WHERE key LIKE 'job/%' ORDER BY rowid"})) {
        const QJsonObject record = QJsonDocument::fromJson(row[1].toByteArray()).object();
        jobs.push_back({.id = row[0].toString().section('/', 1).toLongLong(),
                        .originalId = record["original"].toString().toLongLong(),
                        .preset = valueNamed<Preset>(record["preset"].toString().toStdString(), presetNames),
                        .settings = settingsFromJson(record),
                        .state = Job::State::Stopped,
                        .layers = record["layers"].toInt(),
                        .savedLayers = record["saved_layers"].toInt(),
                        .output = toPath(record["output"].toString()).filename()});
    }
    return jobs;
}

void JobStore::save(const Job& job)
{
    QJsonObject record = settingsAsJson(job.settings);
    record["original"] = QString::number(job.originalId);
    if (job.preset)
        record["preset"] = nameOf(*job.preset, presetNames);
    record["layers"] = job.layers;
    record["saved_layers"] = job.savedLayers;
    record["output"] = toText(job.output.filename());
    // An update keeps the row's place in the queue.
    m_database.writeLater({{"INSERT INTO settings VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value",
                            {keyOfJob(job.id), QString(QJsonDocument(record).toJson(QJsonDocument::Compact))}}});
}

void JobStore::erase(Id jobId)
{
    m_database.writeLater({{"DELETE FROM settings WHERE key = ?", {keyOfJob(jobId)}}});
}

} // namespace nibble
