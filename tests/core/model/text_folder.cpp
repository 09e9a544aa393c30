#include "tests/core/model/text_folder.h"

#include "core/model/text_check.h"

#include <QProcess>
#include <QTest>

namespace nibble::testing {

namespace fs = std::filesystem;

std::string warnings(const Checkpoint& checkpoint)
{
    return report(checkpoint.findings, Severity::Warning);
}

std::string blockers(const Checkpoint& checkpoint)
{
    return report(checkpoint.findings, Severity::Blocker);
}

Checkpoint textOf(const fs::path& path)
{
    const ModelFolder folder(path);
    Checkpoint checkpoint;
    Findings findings;
    checkText(folder, Setting::read(folder.find("config.json")), false, checkpoint, findings);
    checkpoint.findings = findings.sorted();
    return checkpoint;
}

void unpack(const std::string& fixture, const fs::path& folder)
{
    const fs::path archive = referenceData("fixtures/tokenizers") / (fixture + ".xz");
    QProcess xz;
    xz.setStandardOutputFile((folder / archive.stem()).c_str());
    xz.start("xz", {"--decompress", "--stdout", archive.c_str()});
    xz.waitForFinished();
}

Json ownCases()
{
    return readJsonObject(sourceFolder() / "tests/core/text/data/tokenizer_cases.json");
}

std::string tinyTokenizerJson()
{
    const Json own = ownCases();
    Json file = own["tokenizers"]["byte level"]["file"];
    file["model"].update(own["vocabularies"]["bytes"]);
    return file.dump();
}

void copyHubText(const fs::path& folder)
{
    for (const char* name : {"config.json", "generation_config.json", "special_tokens_map.json", "tokenizer.json",
                             "tokenizer_config.json"})
        writeFileAtomically(folder / name, readFile(hubModel() / name));
}

void verifySameAsHubModel(const fs::path& folder)
{
    const Checkpoint changed = textOf(folder);
    const Checkpoint clean = textOf(hubModel());
    QCOMPARE(blockers(changed) + warnings(changed), "");
    QCOMPARE(changed.encodeChat(hello), clean.encodeChat(hello));
    QCOMPARE(changed.endTokens, clean.endTokens);
}

} // namespace nibble::testing
