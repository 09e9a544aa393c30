#include "app/services/quality_meter.h"

#include "app/services/jobs.h"
#include "app/services/library.h"
#include "app/services/version_checker.h"
#include "core/base/files.h"
#include "core/compute/host_backend.h"
#include "core/quant/built_in_text.h"
#include "core/quant/held_out.h"

#include <QThread>

namespace nibble {

QualityMeter::QualityMeter(Library& library, const Jobs& jobs, std::function<Compute()> compute)
    : m_library(library), m_jobs(jobs), m_compute(std::move(compute))
{
    connect(&library, &Library::aboutToRemove, this, [this](Id removedId) {
        if (m_versionId != 0 && m_library.copyOf(removedId).modelId == m_library.copyOf(m_versionId).modelId)
            cancel();
    });
}

QualityMeter::~QualityMeter()
{
    cancel();
}

bool QualityMeter::canMeasure(Id versionId) const
{
    const ModelVersion* version = m_library.version(versionId);
    const ModelVersion* original = version ? m_library.model(version->modelId)->original() : nullptr;
    return original && !original->problem && version->method && version->owned && !version->problem;
}

void QualityMeter::measure(Id versionId)
{
    if (m_versionId != 0 || !canMeasure(versionId))
        return;
    const ModelVersion version = m_library.copyOf(versionId);
    m_stop = {};
    m_worker.post(
        [this, version, original = *m_library.model(version.modelId)->original(), threads = m_compute().threads,
         stop = m_stop.get_token()] {
            run(version, original, threads, stop);
            m_worker.deliver([this] { m_library.refreshThen([this] { show(0, 0); }); });
        },
        [this](const Error& error) {
            if (!m_stop.stop_requested())
                emit failed(error);
            show(0, 0);
        });
    show(versionId, 0);
}

void QualityMeter::run(const ModelVersion& version, const ModelVersion& original, int threads,
                       const std::stop_token& stop)
{
    double shown = 0;
    const Progress progress(stop, [&](double fraction) {
        if (fraction >= shown + 0.01)
            m_worker.deliver([this, id = version.id, done = shown = fraction] { show(id, done); });
        while (m_jobs.givingWay() && !stop.stop_requested())
            QThread::msleep(50);
    });
    const std::unique_ptr<HostBackend> host = makeHostBackend(threads);
    QualityReport report = version.report ? *version.report : QualityReport{.layerErrors = version.layerErrors};
    report.quality = measureQuality(openVersion(original), openVersion(version),
                                    {heldOutPassageTokens, version.method == Method::Gptq}, *host, *host, progress);
    if (!report.quality)
        throw Error({.file = version.path,
                     .cause = NIBBLE_TR("The quality could not be measured, because the model's values overflow."),
                     .remedy = NIBBLE_TR("Download or quantize the model again.")});
    progress.report(1);
    writeFileAtomically(version.path / reportFileName, reportAsJson(report));
}

void QualityMeter::show(Id versionId, double fraction)
{
    m_versionId = versionId;
    m_fraction = fraction;
    emit changed();
}

} // namespace nibble
