#include "app/services/event_recorder.h"
#include "app/services/log.h"
#include "app/services/models_move.h"
#include "app/services/quantization.h"
#include "core/base/files.h"
#include "tests/app/services/rig.h"

#include <QProcess>
#include <QSignalSpy>
#include <QTest>

#include <csignal>

using namespace nibble;
using namespace nibble::testing;
namespace fs = std::filesystem;

namespace {

constexpr const char* weights = "model.safetensors";

/// On another file system than the tests' other folders, so that files have to be copied.
class OtherDisk {
public:
    fs::path path() const { return toPath(m_folder.path()); }
    bool isOther(const fs::path& file) const
    {
        std::error_code refused;
        fs::create_hard_link(file, path() / "link", refused);
        return refused == std::errc::cross_device_link;
    }

private:
    QTemporaryDir m_folder{"/dev/shm/nibble-test-XXXXXX"};
};

#define SKIP_WITHOUT_OTHER_DISK(disk, rig)                                                                             \
    if (!(disk).isOther((rig).options.databaseFile()))                                                                 \
    QSKIP("/dev/shm is not a second file system here.")

/// For a process of its own.
void dieInMidMove(const fs::path& dataFolder, const fs::path& chosen)
{
    Database database(dataFolder / "nibble.db");
    Catalogue catalogue(database, dataFolder / "models");
    moveModels(catalogue, chosen, Progress({}, [](double fraction) {
                   if (fraction > 0.2)
                       std::raise(SIGKILL);
               }));
}

} // namespace

class ModelsFolderTest : public QObject {
    Q_OBJECT

    static ModelVersion download(Rig& rig)
    {
        rig->downloads().start(Rig::hubId);
        eventually([&] { return rig->downloads().downloads().empty(); });
        return rig->catalogue().findByHubId(Rig::hubId).value();
    }

    /// A downloaded original and its 4-bit version.
    static ModelVersion fill(Rig& rig)
    {
        ModelVersion original = download(rig);
        rig.finish(rig->jobs().quantize(original.id, {.method = Method::RoundToNearest, .groupSize = 32}));
        return original;
    }

    /// The error, if any.
    static std::string move(Rig& rig, const fs::path& chosen)
    {
        QSignalSpy failed(&rig->modelsFolder(), &ModelsFolder::failed);
        rig->modelsFolder().moveTo(chosen);
        eventually([&] { return !rig->modelsFolder().moving(); });
        return failed.empty() ? "" : failed[0][0].value<Error>().what();
    }

    static bool allIsIn(Rig& rig, const fs::path& folder)
    {
        rig.settle();
        const std::vector<ModelVersion>& versions = rig->library().models().at(0).versions;
        const auto there = [&](const ModelVersion& each) {
            return each.owned && !each.problem && each.path.parent_path() == folder;
        };
        return versions.size() == 2 && std::ranges::all_of(versions, there) &&
               readFile(versions.back().path / weights) == readFile(sampleModel() / weights);
    }

private slots:
    void aMoveEndsAMeasurement()
    {
        Rig rig;
        fill(rig);
        const Id version = rig->library().models().front().versions.front().id;
        rig->jobs().giveWay(true); // which holds the measurement
        rig->qualityMeter().measure(version);
        QCOMPARE(rig->qualityMeter().versionId(), version);
        const QTemporaryDir chosen;
        QCOMPARE(move(rig, toPath(chosen.path())), "");
        QVERIFY(eventually([&] { return rig->qualityMeter().versionId() == 0; }));
    }

    void movesThereAndBack_data()
    {
        QTest::addColumn<bool>("far");
        QTest::newRow("one file system") << false;
        QTest::newRow("two file systems") << true;
    }

    void movesThereAndBack()
    {
        QFETCH(bool, far);
        Rig rig;
        const OtherDisk disk;
        SKIP_WITHOUT_OTHER_DISK(disk, rig);
        const fs::path place = far ? disk.path() : rig.folder.path();
        const ModelVersion original = fill(rig);
        const auto written = fs::last_write_time(original.path / weights);
        const int files = rig.filesKept();

        QCOMPARE(move(rig, place), "");
        QCOMPARE(rig.filesKept(), 0);
        QVERIFY(allIsIn(rig, place / "nibble-models"));
        QVERIFY(fs::last_write_time(rig->library().copyOf(original.id).path / weights) == written);
        rig.restart();
        QVERIFY(allIsIn(rig, place / "nibble-models"));

        QCOMPARE(move(rig, rig.options.dataFolder), "");
        QVERIFY(allIsIn(rig, rig.options.dataFolder / "models"));
        QCOMPARE(rig.filesKept(), files);
        QVERIFY(!fs::exists(place / "nibble-models"));
    }

    void leavesTheUsersFilesAndFollowsRepairs()
    {
        Rig rig;
        const ModelVersion original = download(rig);
        const fs::path own = rig.folder.copyOf(sampleModel(), rig.options.dataFolder / "models/by hand");
        fs::remove(own / "tokenizer.model");
        const Id linked =
            rig->catalogue().import(openCheckpoint(own, {.tokenizer = original.path / "tokenizer.model"})).id;
        QCOMPARE(move(rig, rig.folder.path()), "");
        QVERIFY(!fs::exists(original.path));
        QCOMPARE(rig->library().copyOf(linked).path, own);
        QVERIFY(!rig->library().copyOf(linked).problem);
    }

    void aPausedDownloadGoesOnInTheNewFolder()
    {
        Rig rig;
        rig.hub.fault = MockHub::Fault::Stall;
        rig->downloads().start(Rig::hubId);
        QVERIFY(eventually([&] { return rig->downloads().downloads().at(0).doneBytes > 300'000; }));
        VERIFY_CONTAINS(move(rig, rig.folder.path()), "while one is being downloaded");
        rig.restart();
        QCOMPARE(move(rig, rig.folder.path()), "");
        rig.hub.fault = MockHub::Fault::None;
        QCOMPARE(download(rig).path.parent_path(), rig.folder / "nibble-models");
        QVERIFY(rig.hub.requests.last().range.startsWith("bytes=") && !rig.hub.requests.last().startOnly());
    }

    void aFullDiskLosesNothing()
    {
        Rig rig;
        const OtherDisk disk;
        SKIP_WITHOUT_OTHER_DISK(disk, rig);
        fill(rig);
        rig.restart(); // which empties the database's log, so that only the weights meet the limit
        {
            const FileSizeLimit limit(300'000);
            VERIFY_CONTAINS(move(rig, disk.path()), "safetensors: This disk does not take so large a file");
        }
        QVERIFY(allIsIn(rig, rig.options.dataFolder / "models"));
        QVERIFY(fs::is_empty(disk.path()));
    }

    void aKillInMidCopyLosesNothing()
    {
        Rig rig;
        const OtherDisk disk;
        SKIP_WITHOUT_OTHER_DISK(disk, rig);
        fill(rig);
        rig.close();
        QCOMPARE(QProcess::execute(QCoreApplication::applicationFilePath(),
                                   {"--die-in-mid-move", toText(rig.options.dataFolder), toText(disk.path())}),
                 -1);
        QVERIFY(!fs::is_empty(disk.path() / "nibble-models"));
        rig.restart();
        QVERIFY(allIsIn(rig, rig.options.dataFolder / "models"));
        QTRY_VERIFY(fs::is_empty(disk.path()));
    }

    void theOldFilesOutlastACrashUntilTheNewOnesAreThere()
    {
        Rig rig;
        fill(rig);
        const int files = rig.filesKept();
        fs::create_directory(rig.folder / "drive");
        moveModels(rig->catalogue(), rig.folder / "drive", {});
        fs::rename(rig.folder / "drive", rig.folder / "unplugged");
        rig.restart();
        rig.close();
        QCOMPARE(rig.filesKept(), files);
        fs::rename(rig.folder / "unplugged", rig.folder / "drive");
        rig.restart();
        QTRY_COMPARE(rig.filesKept(), 0);
        QVERIFY(allIsIn(rig, rig.folder / "drive/nibble-models"));
    }

    void nothingElseWritesMeanwhileAndAStopUndoesIt()
    {
        Rig rig;
        const ModelVersion original = fill(rig);
        std::string writing, removing;
        const Progress meddling({}, [&](double) {
            writing = errorOf([&] { rig->catalogue().prepareModelsFolder(); });
            removing = errorOf([&] { rig->catalogue().remove(original.id); });
            throw Error({.cause = "Stopped."});
        });
        VERIFY_CONTAINS(errorOf([&] { moveModels(rig->catalogue(), rig.folder.path(), meddling); }), "Stopped.");
        VERIFY_CONTAINS(writing, "being moved");
        VERIFY_CONTAINS(removing, "being moved");
        QVERIFY(allIsIn(rig, rig.options.dataFolder / "models"));
        QVERIFY(!fs::exists(rig.folder / "nibble-models"));
    }

    void refusesUnsafePlaces()
    {
        Rig rig;
        const ModelVersion original = fill(rig);
        const fs::path theirs = rig.folder.copyOf(sampleModel(), "nibble-models" / original.path.filename());
        VERIFY_CONTAINS(move(rig, rig.folder.path()), "already holds other files");
        QVERIFY(fs::exists(theirs / weights));
        VERIFY_CONTAINS(move(rig, original.path), "lies inside it");
        VERIFY_CONTAINS(move(rig, rig.folder / "absent"), "does not exist");
        QVERIFY(allIsIn(rig, rig.options.dataFolder / "models"));
    }

    void keepsTheLayersOfAHalfDoneJob()
    {
        Rig rig;
        const Id originalId = download(rig).id;
        const Id jobId = rig->jobs().quantize(originalId, Preset::Best);
        QVERIFY(eventually([&] { return rig->jobs().job(jobId)->savedLayers > 0; }));
        const Job job = *rig->jobs().job(jobId);
        rig.restart();
        const int saved = savedLayers(job.output);
        QCOMPARE_GT(saved, 0);
        QCOMPARE(move(rig, rig.folder.path()), "");
        const ModelVersion moved = rig->library().copyOf(originalId);
        const QuantizedVersion made = quantizeIntoLibrary(rig->catalogue(), moved, openCheckpoint(moved.path),
                                                          job.settings, rig->compute(), {}, {});
        QCOMPARE(made.result.resumedBlocks, saved);
    }

    void adoptsARemountedDrive_data()
    {
        QTest::addColumn<bool>("left");
        QTest::addColumn<QString>("mount");
        QTest::newRow("at once") << false << "A1";
        QTest::newRow("after leaving it") << true << "A1";
        QTest::newRow("after leaving it, under its old name") << true << "A";
    }

    void adoptsARemountedDrive()
    {
        QFETCH(bool, left);
        QFETCH(QString, mount);
        Rig rig;
        fill(rig);
        fs::create_directory(rig.folder / "A");
        QCOMPARE(move(rig, rig.folder / "A"), "");
        fs::rename(rig.folder / "A", rig.folder / "away");
        QSignalSpy failed(&rig->modelsFolder(), &ModelsFolder::failed);
        rig->modelsFolder().moveToDefault();
        QTRY_COMPARE(failed.size(), 1);
        VERIFY_CONTAINS(failed[0][0].value<Error>().what(), "The models folder is not there");
        if (left) {
            QCOMPARE(move(rig, rig.options.dataFolder), "");
            fs::create_directory(rig.options.dataFolder / "models/.downloads");
        }

        const fs::path drive = rig.folder / toPath(mount);
        fs::rename(rig.folder / "away", drive);
        writeFileAtomically(drive / "nibble-models/notes.txt", "Mine");
        QCOMPARE(move(rig, drive), "");
        QVERIFY(allIsIn(rig, drive / "nibble-models"));
        QCOMPARE(move(rig, rig.options.dataFolder), "");
        QVERIFY(allIsIn(rig, rig.options.dataFolder / "models"));
        QCOMPARE(readFile(drive / "nibble-models/notes.txt"), "Mine");
    }

    void theLogTellsOfMovesAndRemovals()
    {
        Rig rig;
        Log log(rig.folder.path());
        const EventRecorder recorder(log, *rig.operator->());
        const Id versionId = download(rig).id;
        QCOMPARE(move(rig, rig.folder.path()), "");
        rig->library().removeVersion(versionId);
        rig.settle();
        log.flush();
        VERIFY_CONTAINS(log.tail().toStdString(), "Moved the models");
        VERIFY_CONTAINS(log.tail().toStdString(), "Removed Tiny-Model (16-bit)");
    }

    void anUnpluggedFolderIsNotMadeAnewAndCanBeLeft()
    {
        Rig rig;
        const ModelVersion original = download(rig);
        QCOMPARE(move(rig, rig.folder.path()), "");
        fs::rename(rig.folder / "nibble-models", rig.folder / "unplugged");
        const Job job = rig.finish(rig->jobs().quantize(rig.importCopy().id, Preset::Fast));
        VERIFY_CONTAINS(job.error.what(), "The models folder is not there");
        QVERIFY(!fs::exists(rig.folder / "nibble-models"));

        QCOMPARE(move(rig, rig.options.dataFolder), "");
        rig->jobs().resume(job.id);
        QCOMPARE(rig.finish(job.id).state, Job::State::Done);
        fs::rename(rig.folder / "unplugged", rig.folder / "nibble-models");
        rig.restart();
        rig.settle();
        QVERIFY(rig->library().copyOf(original.id).shapes);
    }
};

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::arguments().value(1) == "--die-in-mid-move") {
        dieInMidMove(argv[2], argv[3]);
        return 0;
    }
    ModelsFolderTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "models_folder_test.moc"
