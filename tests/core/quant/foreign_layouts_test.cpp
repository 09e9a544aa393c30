#include "core/cpu/cpu_backend.h"
#include "core/quant/evaluation.h"
#include "core/quant/quantizer.h"
#include "tests/support/test_data.h"

#include <QTest>

using namespace nibble;
using namespace nibble::testing;
namespace fs = std::filesystem;

class ForeignLayoutsTest : public QObject {
    Q_OBJECT
private slots:
    void quantizes_data()
    {
        QTest::addColumn<fs::path>("model");
        for (const char* name : {"pyllama-converted", "litparrot-dense"})
            QTest::newRow(name) << sourceFolder() / "tests" / "core" / "model" / "data" / name;
    }

    void quantizes()
    {
        QFETCH(fs::path, model);
        const Checkpoint original = openCheckpoint(model);
        const auto host = makeCpuBackend(chosenCpuPath(), 1);
        const fs::path text = sourceFolder() / "resources" / "sample" / "dialogue.toml";
        const auto divergenceAt = [&](int bits) {
            const TemporaryFolder folder;
            quantize(original, {.bits = bits, .groupSize = 128, .samples = 8, .context = 64}, folder / "out",
                     {*host, *host, loaderOn(*host)});
            return evaluate(openCheckpoint(folder / "out"), &original, {text, 2, 64}, loaderOn(*host)).comparison->kl;
        };
        // Steps 16 times finer give 256 times less divergence. A wrong setting or row order would add the same to both.
        QCOMPARE_LT(divergenceAt(8), divergenceAt(4) / 16);
    }
};

QTEST_APPLESS_MAIN(ForeignLayoutsTest)
#include "foreign_layouts_test.moc"
