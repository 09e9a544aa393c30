#include "app/services/inspection.h"

#include "core/base/files.h"

#include <algorithm>

namespace nibble {
namespace {

constexpr const char* diskSpaceTitle = NIBBLE_TR("Disk space");

Inspection summaryOf(const QString& source, const Checkpoint& checkpoint)
{
    return {.source = source,
            .repairs = checkpoint.repairs,
            .name = QString::fromStdString(checkpoint.name),
            .family = checkpoint.family,
            .format = checkpoint.format,
            .bits = checkpoint.bits,
            .usable = checkpoint.usable(),
            .quantized = checkpoint.usable() && checkpoint.quantized(),
            .parameters = checkpoint.parameters,
            .bytes = checkpoint.bytes,
            .findings = checkpoint.findings,
            .shapes = shapesOf(checkpoint)};
}

} // namespace

std::shared_ptr<const ModelShapes> shapesOf(const Checkpoint& checkpoint)
{
    return checkpoint.usable() && checkpoint.tensors
               ? std::make_shared<const ModelShapes>(checkpoint.config, *checkpoint.tensors)
               : nullptr;
}

Inspection inspectionOf(const QString& source, const Checkpoint& checkpoint)
{
    Inspection inspection = summaryOf(source, checkpoint);
    inspection.downloaded = true;
    if (checkpoint.tensors)
        inspection.findings.push_back(
            {Severity::Passed,
             diskSpaceTitle,
             {.cause = NIBBLE_TR("The files stay where they are. Nothing is copied or changed.")}});
    return inspection;
}

Inspection inspectionBeforeDownload(const QString& source, const Checkpoint& checkpoint, std::uint64_t bytes,
                                    const std::filesystem::path& modelsFolder)
{
    Inspection inspection = summaryOf(source, checkpoint);
    inspection.bytes = bytes;
    std::vector<Finding>& findings = inspection.findings;
    try {
        requireDiskSpace(modelsFolder, bytes);
        findings.push_back({Severity::Passed,
                            diskSpaceTitle,
                            {.cause = {NIBBLE_TR("The download takes %1, and %2 is free."), Bytes{bytes},
                                       Bytes{freeDiskBytes(modelsFolder)}}}});
    } catch (const Error& error) {
        findings.insert(findings.begin(), {Severity::Blocker, diskSpaceTitle, error.problem()});
    }
    inspection.usable = std::ranges::count(findings, Severity::Blocker, &Finding::severity) == 0;
    return inspection;
}

Inspection failedInspection(const QString& source, const Error& error)
{
    return {.source = source,
            .findings = {{Severity::Blocker, NIBBLE_TR("The model could not be checked"), error.problem()}}};
}

} // namespace nibble
