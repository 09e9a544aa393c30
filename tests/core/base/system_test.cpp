#include "core/base/files.h"
#include "core/base/system_linux.h"
#include "tests/support/test_data.h"

#include <QTest>

using namespace nibble;

using Files = QList<std::pair<QString, QString>>;

class SystemTest : public QObject {
    Q_OBJECT

    static void lay(const testing::TemporaryFolder& root, const Files& files)
    {
        for (const auto& [name, content] : files) {
            std::filesystem::create_directories((root / name.toStdString()).parent_path());
            writeFileAtomically(root / name.toStdString(), content.toStdString());
        }
    }

private slots:
    void memoryStaysWithinLimits_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<int>("total");
        QTest::addColumn<int>("free");
        QTest::newRow("no control groups") << Files{} << 1024000 << 512000;
        QTest::newRow("v2, no limit") << Files{{"proc/self/cgroup", "0::/a"}, {"sys/fs/cgroup/a/memory.max", "max\n"}}
                                      << 1024000 << 512000;
        QTest::newRow("v2, a parent's limit, cache counts as free")
            << Files{{"proc/self/cgroup", "0::/a/b"},
                     {"sys/fs/cgroup/a/b/memory.max", "max\n"},
                     {"sys/fs/cgroup/a/memory.max", "9000\n"},
                     {"sys/fs/cgroup/a/memory.current", "5000\n"},
                     {"sys/fs/cgroup/a/memory.stat", "anon 2000\ninactive_file 1000\nactive_file 2000\n"}}
            << 9000 << 7000;
        QTest::newRow("v1, in a container that sees only its own group")
            << Files{{"proc/self/cgroup", "4:memory:/docker/abc\n0::/"},
                     {"sys/fs/cgroup/memory/memory.limit_in_bytes", "8000\n"},
                     {"sys/fs/cgroup/memory/memory.usage_in_bytes", "3000\n"},
                     {"sys/fs/cgroup/memory/memory.stat", "inactive_file 1\ntotal_inactive_file 500\n"}}
            << 8000 << 5500;
        QTest::newRow("v1, no limit") << Files{{"proc/self/cgroup", "4:memory:/"},
                                               {"sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n"}}
                                      << 1024000 << 512000;
    }

    void memoryStaysWithinLimits()
    {
        QFETCH(Files, files);
        const testing::TemporaryFolder root;
        lay(root, files << Files{{"proc/meminfo", "MemTotal:  1000 kB\nMemFree:  10 kB\nMemAvailable:  500 kB\n"}});
        const SystemMemory memory = systemMemoryBelow(root.path());
        QTEST(static_cast<int>(memory.totalBytes), "total");
        QTEST(static_cast<int>(memory.freeBytes), "free");
    }

    void countsUsableCores_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<std::vector<int>>("allowed");
        QTest::addColumn<int>("cores");
        const std::vector all{0, 1, 2, 3, 4, 5, 6, 7};
        QTest::newRow("two threads a core") << Files{} << all << 4;
        QTest::newRow("pinned to siblings") << Files{} << std::vector{0, 4} << 1;
        QTest::newRow("pinned to two cores") << Files{} << std::vector{0, 1} << 2;
        QTest::newRow("v2 quota") << Files{{"proc/self/cgroup", "0::/"}, {"sys/fs/cgroup/cpu.max", "150000 100000\n"}}
                                  << all << 2;
        QTest::newRow("v2, no quota") << Files{{"proc/self/cgroup", "0::/"}, {"sys/fs/cgroup/cpu.max", "max 100000\n"}}
                                      << all << 4;
        QTest::newRow("v1 quota") << Files{{"proc/self/cgroup", "3:cpuset:/\n2:cpu,cpuacct:/a"},
                                           {"sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n"},
                                           {"sys/fs/cgroup/cpu/a/cpu.cfs_quota_us", "300000\n"},
                                           {"sys/fs/cgroup/cpu/a/cpu.cfs_period_us", "100000\n"}}
                                  << all << 3;
    }

    void countsUsableCores()
    {
        QFETCH(Files, files);
        QFETCH(std::vector<int>, allowed);
        for (int processor = 0; processor < 8; ++processor)
            files.append({QString("sys/devices/system/cpu/cpu%1/topology/thread_siblings_list").arg(processor),
                          QString("%1,%2\n").arg(processor % 4).arg(processor % 4 + 4)});
        const testing::TemporaryFolder root;
        lay(root, files);
        QTEST(usableCoresBelow(root.path(), allowed), "cores");
    }
};

QTEST_APPLESS_MAIN(SystemTest)
#include "system_test.moc"
