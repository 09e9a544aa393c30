#include "tests/simulated/simulated_gpu.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

using namespace nibble::testing;
namespace fs = std::filesystem;

namespace {

/// Runs a copy of the probe and its module, away from all else, under the validation layer.
std::string validatedSelfTest(const SimulatedGpu& gpu)
{
    for (const char* file : {"bin/nibble-probe", "lib/nibble/nibble-vulkan.so"})
        fs::copy(buildFolder() / file, gpu.folder.path());
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("NIBBLE_MODULES");
    environment.insert("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation");
    environment.insert("VK_LAYER_ENABLES", "VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT");
    QProcess probe;
    probe.setProcessEnvironment(environment);
    probe.setProcessChannelMode(QProcess::MergedChannels);
    probe.start((gpu.folder / "nibble-probe").c_str(), {"--layers", "0"});
    QByteArray output;
    while (!output.contains("SYNC-HAZARD") && probe.waitForReadyRead(-1))
        output += probe.readAll();
    probe.kill();
    probe.waitForFinished();
    return output.toStdString();
}

} // namespace

class ProbeTest : public QObject {
    Q_OBJECT
private slots:
    void passesItsSelfTestAndValidation()
    {
        const std::string output = validatedSelfTest(SimulatedGpu(""));
        // Newer layers remark on the variable that turns synchronization validation on.
        QVERIFY2(!QString::fromStdString(output).contains(QRegularExpression("VUID-|SYNC-|Validation Error|FAILED")),
                 output.c_str());
        QVERIFY2(QString::fromStdString(output).contains(QRegularExpression(R"(self-test: (\d{4}) of \1 checks)")),
                 output.c_str());
    }

    void validationWouldSeeAMissingBarrier()
    {
        VERIFY_CONTAINS(validatedSelfTest(SimulatedGpu("no-barriers")), "SYNC-HAZARD");
    }
};

QTEST_GUILESS_MAIN(ProbeTest)
#include "probe_test.moc"
