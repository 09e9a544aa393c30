#include "core/base/files.h"
#include "core/cpu/cpu_backend.h"
#include "core/quant/calibration.h"
#include "core/quant/evaluation.h"
#include "core/quant/forecast.h"
#include "core/quant/quantizer.h"
#include "tests/support/test_data.h"

#include <QScopeGuard>
#include <QTest>

#include <csignal>

#include <sys/resource.h>

using namespace nibble;
using namespace nibble::testing;
namespace fs = std::filesystem;

namespace {

fs::path someText()
{
    return sourceFolder() / "resources" / "sample" / "dialogue.toml";
}

/// One job on the sample model.
struct Job {
    QuantizeResult run(const fs::path& name, const Progress& progress = {})
    {
        listener.onNotice = [this](const Message& notice) { notices += notice.english(); };
        return quantize(original, settings, folder / name, {*host, *host, loaderOn(*host)}, listener, progress);
    }

    std::string stopAtLayer(const fs::path& name, int stopLayer)
    {
        std::stop_source stop;
        listener.onStage = [&](QuantizeStage, int layer) {
            if (layer == stopLayer)
                stop.request_stop();
        };
        const auto reset = qScopeGuard([this] { listener.onStage = {}; });
        return errorOf([&] { run(name, Progress(stop.get_token())); });
    }

    std::string weightsOf(const fs::path& name) const { return readFile(folder / name / "model.safetensors"); }

    double divergenceOf(const fs::path& name) const
    {
        return evaluate(openCheckpoint(folder / name), &original, {someText(), 4, 128}, loaderOn(*host)).comparison->kl;
    }

    /// Continues with a copy of the model in which the first weight of one matrix is `bits`.
    void damage(TensorId id, std::string_view bits)
    {
        const fs::path copy = folder.copyOf(sampleModel());
        std::string content = readFile(copy / "model.safetensors");
        const SharedBytes data = original.tensors->matrix(id).data;
        content.replace(content.find({reinterpret_cast<const char*>(data.data()), data.size()}), bits.size(), bits);
        writeFileAtomically(copy / "model.safetensors", content);
        original = openCheckpoint(copy);
    }

    TemporaryFolder folder;
    std::unique_ptr<HostBackend> host = makeCpuBackend(chosenCpuPath(), 2);
    Checkpoint original = openCheckpoint(sampleModel());
    QuantizeSettings settings{.groupSize = 64, .samples = 12, .context = 96};
    QuantizeListener listener;
    std::string notices;
};

} // namespace

class QuantizerTest : public QObject {
    Q_OBJECT

private slots:
    void defaultGroupDividesTheWidths_data()
    {
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("groupSize");
        QTest::newRow("2048") << 2048 << 128;
        QTest::newRow("576") << 576 << 64;
        QTest::newRow("288") << 288 << 32;
    }
    void defaultGroupDividesTheWidths()
    {
        QFETCH(int, width);
        const ModelConfig config{
            .width = width, .feedForwardWidth = 1536, .heads = 4, .headSize = 64, .maxContext = 2048};
        QTEST(presetSettings(Preset::Balanced, config).groupSize, "groupSize");
    }

    void beatsPlainRoundingInEveryKindOfBlock_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"gemma2", "gemma3", "gpt2", "gpt_neox", "granite", "olmo2", "opt_postnorm",
                                 "phi3_longrope_long", "qwen3", "stablelm_parallel"})
            QTest::newRow(name) << name;
    }

    void beatsPlainRoundingInEveryKindOfBlock()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        QFETCH(QString, name);
        Job job;
        job.original = openCheckpoint(referenceData("fixtures/families/" + name.toStdString()));
        job.settings.calibrationFile = someText();
        job.run("gptq");
        QVERIFY(!job.stopAtLayer("resumed", 1).empty());
        QCOMPARE(job.run("resumed").resumedBlocks, 1);
        QVERIFY(job.weightsOf("resumed") == job.weightsOf("gptq"));
        job.settings.method = Method::RoundToNearest;
        job.run("rtn");
        QCOMPARE_LT(job.divergenceOf("gptq"), job.divergenceOf("rtn"));
    }

    void fillsAFolderThatExistsWithoutReplacingIt()
    {
        Job job;
        fs::create_directory(job.folder / "out");
        fs::permissions(job.folder / "out", fs::perms::owner_all);
        QVERIFY(!job.stopAtLayer("out", 1).empty());
        QVERIFY(!fs::exists(job.folder / "out" / "config.json"));
        QCOMPARE(savedLayers(job.folder / "out"), 1);
        QCOMPARE(job.run("out").resumedBlocks, 1);
        QVERIFY(openCheckpoint(job.folder / "out").usable());
        QVERIFY(!fs::exists(workFolder(job.folder / "out")));
        QCOMPARE(fs::status(job.folder / "out").permissions(), fs::perms::owner_all);
    }

    void gptqBeatsPlainRounding()
    {
        Job job;
        job.settings.calibrationFile = someText();
        std::vector<double> shares;
        std::vector<LayerError> errors;
        job.listener.onLayerDone = [&](int, LayerError error) { errors.push_back(error); };
        QCOMPARE(job.run("gptq", Progress({}, [&](double share) { shares.push_back(share); })).bitsPerWeight, 4.25);
        QVERIFY(std::ranges::is_sorted(shares, [](double later, double earlier) { return later < earlier - 1e-9; }));
        QCOMPARE(shares.back(), 1.0);
        QCOMPARE(std::ssize(errors), job.original.config.layers);
        QVERIFY(
            std::ranges::all_of(errors, [](LayerError error) { return error.gptq > 0 && error.gptq < error.rounded; }));
        QVERIFY(!fs::exists(workFolder(job.folder / "gptq")));

        job.settings.method = Method::RoundToNearest;
        job.run("rounded");
        job.settings.bits = 8;
        QCOMPARE(job.run("wide").bitsPerWeight, 8.25);
        QCOMPARE_LT(job.divergenceOf("gptq"), job.divergenceOf("rounded"));
        QCOMPARE_LT(job.divergenceOf("wide"), job.divergenceOf("gptq"));
    }

    void aResumedJobGivesTheSameBytesOnOtherThreads()
    {
        Job job;
        job.run("whole");
        QCOMPARE(job.stopAtLayer("broken", 2), "Cancelled.");
        QVERIFY(!fs::exists(job.folder / "broken"));
        job.host = makeCpuBackend(chosenCpuPath(), 3);
        QCOMPARE(job.run("broken/").resumedBlocks, 2);
        QVERIFY(job.weightsOf("broken") == job.weightsOf("whole"));

        job.stopAtLayer("damaged", 2);
        fs::resize_file(workFolder(job.folder / "damaged") / "block-1.safetensors", 1000);
        QCOMPARE(job.run("damaged").resumedBlocks, 1);
        QVERIFY(job.weightsOf("damaged") == job.weightsOf("whole"));
    }

    void layersOutlastAMoveOfTheOriginalButNoChange()
    {
        Job job;
        job.settings.method = Method::RoundToNearest;
        job.original = openCheckpoint(job.folder.copyOf(sampleModel(), "here"));
        job.stopAtLayer("moved", 2);
        job.stopAtLayer("changed", 2);
        fs::rename(job.folder / "here", job.folder / "there");
        job.original = openCheckpoint(job.folder / "there");
        QCOMPARE(job.run("moved").resumedBlocks, 2);
        const fs::path weights = job.folder / "there/model.safetensors";
        fs::last_write_time(weights, fs::last_write_time(weights) + std::chrono::seconds(1));
        job.original = openCheckpoint(job.folder / "there");
        QCOMPARE(job.run("changed").resumedBlocks, 0);
    }

    void layersNotedWithWholePathsResume()
    {
        Job job;
        job.settings.method = Method::RoundToNearest;
        job.original = openCheckpoint(job.folder.copyOf(sampleModel(), "two words"));
        job.stopAtLayer("out", 2);
        const fs::path note = workFolder(job.folder / "out") / "job.txt";
        std::string identity = readFile(note);
        identity.resize(identity.find('\n', identity.find('\n') + 1) + 1);
        for (const fs::path& file : job.original.files)
            identity += file.string() + " " + std::to_string(fs::file_size(file)) + " " +
                        std::to_string(fs::last_write_time(file).time_since_epoch().count()) + "\n";
        writeFileAtomically(note, identity);
        QCOMPARE(job.run("out").resumedBlocks, 2);
    }

    void changedSettingsStartAfresh()
    {
        Job job;
        job.stopAtLayer("out", 1);
        job.settings.seed = 1;
        QCOMPARE(job.run("out").resumedBlocks, 0);
    }

    void aFailedWriteKeepsTheBlocksAndMakesNoModel()
    {
        Job job;
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        {
            std::signal(SIGXFSZ, SIG_IGN);
            const rlimit small{200'000, limit.rlim_max}; // a block fits, the model does not
            setrlimit(RLIMIT_FSIZE, &small);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &limit); });
            VERIFY_CONTAINS(errorOf([&] { job.run("out"); }), "model.safetensors: This disk does not take");
        }
        QVERIFY(!fs::exists(job.folder / "out"));
        QCOMPARE(job.run("out").resumedBlocks, job.original.config.layers);
    }

    void damagedWeightsAreNamedBeforeAnySolving_data()
    {
        QTest::addColumn<QByteArray>("bits");
        QTest::addColumn<QString>("message");
        QTest::newRow("NaN") << QByteArray("\xC0\x7F")
                             << "model.layers.2.mlp.up_proj.weight holds a value that is not a number";
        QTest::newRow("beyond f16") << QByteArray("\x80\x4B") << "of model.layers.2.mlp.up_proj.weight is 1.67772e+07";
    }
    void damagedWeightsAreNamedBeforeAnySolving()
    {
        QFETCH(QByteArray, bits);
        QFETCH(QString, message);
        Job job;
        job.damage({Role::Up, 2}, bits.toStdString());
        VERIFY_CONTAINS(errorOf([&] { job.run("out"); }), message.toStdString());
        QVERIFY(!fs::exists(workFolder(job.folder / "out")));
    }

    void badRequestsAreRefused()
    {
        Job job;
        const auto refusal = [&](const QuantizeSettings& settings) {
            return errorOf([&] { requireQuantizable(job.original, settings); });
        };
        VERIFY_CONTAINS(refusal({.bits = 5}), "5 bits. Choose 4 or 8.");
        VERIFY_CONTAINS(refusal({.groupSize = 96}), "groups of 96");
        VERIFY_CONTAINS(refusal({.samples = 1, .context = 513}), "from 2 to 512");
        writeFileAtomically(job.folder / "blank.txt", " \r\n");
        VERIFY_CONTAINS(refusal({.calibrationFile = job.folder / "blank.txt", .samples = 1, .context = 8}),
                        "blank.txt: It holds no text");
        VERIFY_CONTAINS(errorOf([&] { job.run("."); }), "overwrites nothing");
        job.settings.method = Method::RoundToNearest;
        job.run("out");
        job.original = openCheckpoint(job.folder / "out");
        VERIFY_CONTAINS(refusal(job.settings), "already quantized to 4 bits");
    }

    void shortTextIsMadeUpWithOwnWords()
    {
        Job job;
        std::string notice;
        const Sequences samples =
            makeCalibration(job.original, job.settings, "Only a few words.", loaderOn(*job.host), job.host->pool(),
                            [&](const Message& message) { notice = message.english(); });
        VERIFY_CONTAINS(notice, "own words make up the rest");
        QCOMPARE(samples.size(), 12U);
        VERIFY_CONTAINS(job.original.tokenizer->decode(samples[0]), "Only a few words.");
        QCOMPARE(samples[1].size(), 96U);
        VERIFY_CONTAINS(job.original.tokenizer->decode(samples[1]), "Why does bread rise");
    }

    void windowsAreEvenlySpaced()
    {
        const std::vector<Token> tokens{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
        QVERIFY(spacedWindows(tokens, 2, 3) == (Sequences{{0, 1}, {2, 3}, {6, 7}}));
        QCOMPARE(spacedWindows(tokens, 4, 9).size(), 2U);
    }

    void aModelDoesNotDivergeFromItself()
    {
        const Job job;
        const Evaluation score = evaluate(job.original, &job.original, {someText(), 2, 200}, loaderOn(*job.host));
        QCOMPARE(score.tokens, 398);
        QCOMPARE(score.comparison->kl, 0.0);
        QCOMPARE(score.comparison->top1, 1.0);
        QCOMPARE(score.comparison->referencePerplexity, score.perplexity);
        VERIFY_CONTAINS(errorOf([&] { evaluate(job.original, nullptr, {someText(), 1000, 512}, loaderOn(*job.host)); }),
                        "512000 are needed");
    }

    /// The figure is transformers', in float32, on the same windows.
    void perplexityMatchesTransformers()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        SKIP_WITHOUT_HUB_MODEL();
        const Evaluation score =
            evaluate(openCheckpoint(hubModel()), nullptr, {referenceData("texts/wiki.test.raw"), 2, 256},
                     loaderOn(*makeCpuBackend(chosenCpuPath(), 2)));
        QCOMPARE_LE(std::abs(std::log(score.perplexity / 39.1579)), 1e-3); // the KL that a dense model is held to
    }

    void theForecastSizeIsTheFolders()
    {
        Job job;
        job.settings.method = Method::RoundToNearest;
        job.run("out");
        const auto forecast = static_cast<double>(forecastQuantization(job.original, job.settings, 1e11).outputBytes);
        QCOMPARE_LE(std::abs(forecast - static_cast<double>(openCheckpoint(job.folder / "out").bytes)),
                    16384); // headers
    }
};

QTEST_APPLESS_MAIN(QuantizerTest)
#include "quantizer_test.moc"
