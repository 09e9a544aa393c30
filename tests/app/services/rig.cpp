#include "tests/app/services/rig.h"

#include "core/base/files.h"
#include "core/base/json.h"

#include <QTest>
#include <nlohmann/json.hpp>

#include <csignal>

#include <sys/resource.h>

namespace nibble::testing {
namespace {

std::uint64_t exchangeFileSizeLimit(std::uint64_t bytes)
{
    rlimit limit{};
    ::getrlimit(RLIMIT_FSIZE, &limit);
    const std::uint64_t before = std::exchange(limit.rlim_cur, bytes);
    ::setrlimit(RLIMIT_FSIZE, &limit);
    return before;
}

} // namespace

bool eventually(const std::function<bool()>& done)
{
    return QTest::qWaitFor(done, 120'000);
}

Rig::Rig()
    : options{.dataFolder = folder / "模型 ü #1 100%",
              .hub = {.endpoint = hub.endpoint()},
              .sampleFolder = sampleModel(),
              .hardware = std::make_shared<Hardware>(HardwareOptions{.systemRoot = folder.path()}),
              .threads = 1,
              .temperature = 0}
{
    hub.addModel(hubId, sampleModel());
    restart();
}

void Rig::restart()
{
    close();
    m_services = std::make_unique<Services>(options);
}

void Rig::settle()
{
    const auto done = std::make_shared<bool>();
    m_services->library().refreshThen([done] { *done = true; });
    QVERIFY(eventually([&] { return *done; }));
}

ModelVersion Rig::importCopy(const std::filesystem::path& name)
{
    m_services->library().import(folder.copyOf(sampleModel(), name));
    settle();
    return m_services->library().copyOf(m_services->catalogue().findByPath(folder / name).value().id);
}

ModelVersion Rig::importBoundlessCopy()
{
    ModelVersion version = importCopy();
    Json config = readJsonObject(version.path / "config.json");
    config["max_position_embeddings"] = 1 << 30;
    writeFileAtomically(version.path / "config.json", config.dump());
    return version;
}

Job Rig::finish(Id jobId)
{
    eventually([&] { return !m_services->jobs().job(jobId)->active(); });
    return *m_services->jobs().job(jobId);
}

int Rig::filesKept() const
{
    int count = 0;
    std::error_code changing;
    for (std::filesystem::recursive_directory_iterator each(options.dataFolder / "models", changing), end;
         !changing && each != end; each.increment(changing))
        count += each->is_regular_file(changing) ? 1 : 0;
    return count;
}

FileSizeLimit::FileSizeLimit(std::uint64_t bytes) : m_before(exchangeFileSizeLimit(bytes))
{
    std::signal(SIGXFSZ, SIG_IGN);
}

FileSizeLimit::~FileSizeLimit()
{
    exchangeFileSizeLimit(m_before);
}

} // namespace nibble::testing
