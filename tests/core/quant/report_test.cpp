#include "core/base/files.h"
#include "core/quant/built_in_text.h"
#include "core/quant/held_out.h"
#include "tests/core/quant/sample_job.h"

#include <QTest>

#include <cmath>

using namespace nibble;
using namespace nibble::testing;
namespace fs = std::filesystem;

namespace {

std::vector<double> logSoftmax(std::span<const float> logits)
{
    double total = 0;
    for (const double logit : logits)
        total += std::exp(logit);
    std::vector<double> result;
    for (const double logit : logits)
        result.push_back(logit - std::log(total));
    return result;
}

/// The figures from whole models, token by token, and with the textbook formulas.
Closeness scoredWhole(const Checkpoint& original, const Checkpoint& version, int passageTokens, Backend& backend)
{
    const LoadOptions options{.context = passageTokens, .exactHead = true};
    Model expected(original.config, *original.tensors, backend, options);
    Model scored(version.config, *version.tensors, backend, options);
    Closeness sums;
    double positions = 0;
    for (const Passage& passage : heldOutPassages()) {
        const std::vector<Token> tokens = encodePassage(original, passage);
        expected.truncate(0);
        scored.truncate(0);
        for (int at = 0; at + 1 < passageTokens; ++at, ++positions) {
            const std::vector<double> wanted = logSoftmax(expected.step({&tokens[at], 1}));
            const std::vector<double> given = logSoftmax(scored.step({&tokens[at], 1}));
            for (std::size_t id = 0; id < wanted.size(); ++id)
                sums.kl += std::exp(wanted[id]) * (wanted[id] - given[id]);
            sums.top1 +=
                std::ranges::max_element(wanted) - wanted.begin() == std::ranges::max_element(given) - given.begin();
            sums.perplexity -= given[tokens[at + 1]];
        }
    }
    return {sums.kl / positions, sums.top1 / positions, std::exp(sums.perplexity / positions)};
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void streamedFiguresAreThoseOfWholeModels_data()
    {
        QTest::addColumn<QString>("family");
        QTest::newRow("sample") << "";
        for (const char* name : {"gemma2", "gpt2", "gpt_neox", "granite", "opt_postnorm"})
            QTest::newRow(name) << name;
    }
    void streamedFiguresAreThoseOfWholeModels()
    {
        QFETCH(QString, family);
        SampleJob job;
        if (!family.isEmpty()) {
            SKIP_WITHOUT_REFERENCE_DATA();
            job.original = openCheckpoint(referenceData("fixtures/families/" + family.toStdString()));
        }
        job.run("gptq");
        job.settings.method = Method::RoundToNearest;
        QVERIFY(!job.run("plain").report.quality->plainRounding);
        constexpr int tokens = 100; // more than are scored at once
        const auto quality =
            measureQuality(job.original, openCheckpoint(job.folder / "gptq"), {tokens}, *job.host, *job.host);
        QCOMPARE(quality->tokens, heldOutPassageCount * (tokens - 1));
        for (const auto& [name, found] : {std::pair("gptq", quality->version), {"plain", *quality->plainRounding}}) {
            // The logits are the same bits. Only exp() in f32 differs, by a part in 10^7 of logits below 100.
            const Closeness whole = scoredWhole(job.original, openCheckpoint(job.folder / name), tokens, *job.host);
            QCOMPARE_LE(std::abs(found.kl - whole.kl), 1e-5);
            QCOMPARE(found.top1, whole.top1);
            QCOMPARE_LE(std::abs(found.perplexity / whole.perplexity - 1), 1e-5);
        }
    }

    void anotherOriginalIsRefused()
    {
        SampleJob job;
        job.run("out");
        const Checkpoint other = openCheckpoint(sourceFolder() / "tests/core/model/data/litparrot-dense");
        VERIFY_CONTAINS(
            errorOf([&] { measureQuality(other, openCheckpoint(job.folder / "out"), {8}, *job.host, *job.host); }),
            "It holds another model");
    }

    void isSavedWithTheModel()
    {
        SampleJob job;
        const QualityReport made = job.run("out").report;
        const auto saved = readReport(job.folder / "out" / reportFileName);
        QCOMPARE(saved->quality->version.kl, made.quality->version.kl);
        QCOMPARE_LT(saved->quality->version.kl, saved->quality->plainRounding->kl);
        QCOMPARE(saved->layerErrors.at(2).rounded, made.layerErrors.at(2).rounded);

        for (const char* damaged : {"", "[]", R"({"quality": 3})", R"({"quality": null, "layer_errors": [{"gptq")"}) {
            writeFileAtomically(job.folder / "damaged.json", damaged);
            QVERIFY(!readReport(job.folder / "damaged.json"));
        }
        QVERIFY(!readReport(job.folder / "missing.json"));
    }

    void theCardHasTheSettingsAndTheLicence()
    {
        SampleJob job;
        const fs::path source = job.folder.copyOf(sampleModel(), "<b>[x](y)");
        job.original = openCheckpoint(source);
        job.settings.calibrationFile = someText();
        job.run("unlicensed");
        VERIFY_CONTAINS(job.filesOf("unlicensed")["README.md"], "Its files state none");

        writeFileAtomically(source / "LICENSE.txt", "Do as you like.");
        writeFileAtomically(source / "README.md", "\xEF\xBB\xBF---\r\ntags:\r\n- tiny\r\nlicense:\r\n- mit\r\n"
                                                  "license_name: own\r\nlanguage: en\r\n---\r\nlicense: not this");
        writeFileAtomically(source / "license_key.txt", "Private.");
        job.run("out");
        auto files = job.filesOf("out");
        QVERIFY(!files.contains("license_key.txt"));
        QCOMPARE(files["LICENSE.txt"], "Do as you like.");
        const std::string card = files["README.md"];
        QVERIFY(card.starts_with("---\nlicense:\n- mit\nlicense_name: own\ntags:\n- gptq\n"));
        VERIFY_CONTAINS(card, R"(# \<b\>\[x\](y), 4-bit)");
        VERIFY_CONTAINS(card, "groups of 64\n- Calibration: 12 samples of up to 96 tokens, from dialogue.toml\n");
        VERIFY_CONTAINS(card, "| Plain rounding | ");
        QVERIFY(card.find(job.folder.path().string()) == std::string::npos);
    }

    void wordsFollowTheDivergence()
    {
        QCOMPARE(likenessOf({.kl = 0.05}), Likeness::VeryClose);
        QCOMPARE(likenessOf({.kl = 0.051}), Likeness::Close);
        QCOMPARE(likenessOf({.kl = 0.2}), Likeness::Noticeable);
        QCOMPARE(likenessOf({.kl = 0.41}), Likeness::MuchWorse);
    }
};

QTEST_APPLESS_MAIN(ReportTest)
#include "report_test.moc"
