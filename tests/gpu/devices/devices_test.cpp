#include "core/base/thread_pool.h"
#include "gpu/devices/devices.h"
#include "tests/support/test_data.h"

#include <QTest>

using namespace nibble;

class DevicesTest : public QObject {
    Q_OBJECT
private slots:
    void choosesWhatIsNamed_data()
    {
        QTest::addColumn<QString>("request");
        QTest::addColumn<QString>("outcome");
        for (const auto& [request, outcome] : {std::pair{"auto", "vulkan:0"},
                                               {"cpu", "cpu"},
                                               {"vulkan", "vulkan:0"},
                                               {"vulkan:1", "vulkan:1"},
                                               {"vulkan:2", "The device vulkan:2 is not available"},
                                               {"cuda", "The device cuda is not available"},
                                               {"gpu", "\"gpu\" is not a device"},
                                               {"cpu:0", "\"cpu:0\" is not a device"},
                                               {"cuda:", "\"cuda:\" is not a device"},
                                               {"cuda:-1", "\"cuda:-1\" is not a device"},
                                               {"cuda:1x", "\"cuda:1x\" is not a device"}})
            QTest::newRow(request) << request << outcome;
    }

    void choosesWhatIsNamed()
    {
        QFETCH(QString, request);
        QFETCH(QString, outcome);
        const std::vector<Device> devices{{DeviceKind::Vulkan, 0}, {DeviceKind::Vulkan, 1}, {DeviceKind::Cpu}};
        std::string result;
        const std::string error =
            testing::errorOf([&] { result = chooseDevice(parseDeviceRequest(request.toStdString()), devices).id(); });
        QCOMPARE(QString::fromStdString(result + error).left(outcome.size()), outcome);
    }

    void makesTheProcessorsBackend()
    {
        QCOMPARE(chooseDevice({}).id(), "cpu");
        QCOMPARE(makeHostBackend(3)->pool().threads(), 3);
        QCOMPARE(makeHostBackend(0)->pool().threads(), usableCores());
    }
};

QTEST_APPLESS_MAIN(DevicesTest)
#include "devices_test.moc"
