#include "app/services/devices.h"

namespace nibble {
namespace {

bool looksAlike(const DeviceEntry& first, const DeviceEntry& second)
{
    const auto looks = [](const DeviceEntry& entry) {
        const Device& device = entry.device;
        return std::tuple(device.lastingId(), device.tested, device.testing, entry.chosen,
                          entry.reason.cause.english());
    };
    return looks(first) == looks(second);
}

} // namespace

Devices::Devices(std::function<Compute()> compute)
    : m_compute(std::move(compute)), m_overview(*m_compute().hardware, m_compute().device)
{
    connect(&m_clock, &QTimer::timeout, this, [this] {
        if (m_samples == 0) // a driver may be slow to answer
            sample();
    });
}

Devices::~Devices()
{
    m_stop.request_stop();
}

void Devices::watch()
{
    m_clock.start(std::chrono::seconds(1));
    choose();
}

DeviceMemory Devices::memory(const Device& device) const
{
    if (device.isCpu())
        return m_compute().hardware->memory(device);
    for (const DeviceEntry& entry : m_overview.entries)
        if (entry.device.id() == device.id())
            return entry.memory;
    return {device.totalBytes};
}

const Device* Devices::underTest() const
{
    for (const DeviceEntry& entry : m_overview.entries)
        if (entry.device.testing)
            return &entry.device;
    return nullptr;
}

void Devices::choose()
{
    sample(); // the probe may be busy with a long test
    probe(&Hardware::scan, [] {});
}

void Devices::rescan()
{
    probe(&Hardware::rescan, [this] { emit reviewed(); });
}

void Devices::test(const std::string& id)
{
    probe([id](Hardware& hardware, const Progress& progress) { hardware.test(id, progress); },
          [this, id] {
              for (const DeviceEntry& entry : std::vector(m_overview.entries))
                  if (entry.device.id() == id)
                      emit tested(entry.device);
              emit reviewed();
          });
}

void Devices::probe(const Probe& first, const std::function<void()>& done)
{
    const auto sampleAndFinish = [this, done] {
        sample([this, done] {
            --m_probes;
            emit changed();
            done();
        });
    };
    ++m_probes;
    m_prober.post(
        [this, first, sampleAndFinish, compute = m_compute(), progress = Progress(m_stop.get_token())] {
            progress.report(0);
            first(*compute.hardware, progress);
            compute.hardware->choose(compute.device, progress);
            m_prober.deliver(sampleAndFinish);
        },
        [sampleAndFinish](const Error&) { sampleAndFinish(); }); // the overview has the refusal
    emit changed();
}

void Devices::sample(const std::function<void()>& done)
{
    ++m_samples;
    m_sampler.post(
        [this, compute = m_compute()] {
            m_sampler.deliver([this, overview = Overview(*compute.hardware, compute.device)] { show(overview); });
        },
        [this](const Error&) { --m_samples; });
    if (done)
        m_sampler.post([this, done] { m_sampler.deliver(done); }, [](const Error&) {});
}

void Devices::show(const Overview& overview)
{
    --m_samples;
    const bool same = std::ranges::equal(overview.entries, m_overview.entries, looksAlike);
    m_overview = overview;
    if (!same)
        emit changed();
    emit sampled();
}

} // namespace nibble
