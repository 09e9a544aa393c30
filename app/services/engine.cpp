#include "app/services/engine.h"

#include "app/services/devices.h"
#include "app/services/library.h"
#include "app/services/loaded_model.h"
#include "app/services/version_checker.h"
#include "core/base/rounding.h"

namespace nibble {
namespace {

/// Passes on a report for each percent, so that the owner's thread is not flooded.
Progress::Listener eachPercent(std::function<void(double)> report)
{
    return [report = std::move(report), last = std::make_shared<int>(-1)](double fraction) {
        if (const int percent = static_cast<int>(fraction * 100); std::exchange(*last, percent) != percent)
            report(fraction);
    };
}

} // namespace

Engine::Engine(Library& library, Devices& devices, std::function<Compute()> compute, std::optional<float> temperature)
    : m_library(library), m_devices(devices), m_compute(std::move(compute)), m_temperature(temperature)
{
    connect(&library, &Library::aboutToRemove, this, [this](Id versionId) {
        if (versionId == m_versionId)
            unload();
    });
}

Engine::~Engine()
{
    m_loadStop.request_stop();
    m_replyStop.request_stop();
}

Engine::State Engine::state() const
{
    if (m_versionId == 0)
        return State::Empty;
    if (m_context == 0)
        return State::Loading;
    return m_replying ? State::Replying : State::Ready;
}

Device Engine::device() const
{
    return m_residence ? m_residence->device : m_devices.overview().choice.device;
}

std::optional<Fallback> Engine::fallback() const
{
    return m_residence ? m_residence->fallback : m_devices.overview().choice.fallback;
}

LoadPlan Engine::loadedPlan() const
{
    return m_residence && m_context > 0 ? m_residence->fit.plan : LoadPlan();
}

MemoryFigures Engine::memory() const
{
    const DeviceMemory memory = m_devices.memory(device());
    MemoryPlan own = loadedPlan().main();
    const std::uint64_t counted = device().isCpu() ? own.totalBytes() : memory.ownBytes;
    // The rest of Nibble's own is a load on its way, or the quantizer's.
    (state() == State::Loading ? own.weightsBytes : own.scratchBytes) += lessOrZero(counted, own.totalBytes());
    const std::uint64_t rest = lessOrZero(memory.totalBytes, own.totalBytes());
    const std::uint64_t other =
        std::min(rest, lessOrZero(memory.totalBytes, memory.freeBytes.value_or(memory.totalBytes) + counted));
    return {own.weightsBytes,
            own.cacheBytes,
            own.scratchBytes,
            other,
            rest - other,
            memory.totalBytes,
            memory.freeBytes.has_value()};
}

Fit Engine::fit(const std::shared_ptr<const ModelShapes>& model, std::optional<int> context) const
{
    if (!model)
        return {};
    Compute compute = m_compute();
    compute.context = context.value_or(compute.context);
    const Device& chosen = m_devices.overview().choice.device;
    DeviceMemory memory = m_devices.memory(chosen);
    const std::uint64_t released = std::exchange(memory.ownBytes, 0);
    if (memory.freeBytes)
        *memory.freeBytes += released;
    Room room = compute.roomOn(chosen, memory);
    const LoadPlan loaded = loadedPlan();
    room.ramBytes += loaded.host.totalBytes() + (device().sharesRam() ? loaded.gpu.totalBytes() : 0);
    return judgeFit(*model, room, compute.wishesFor(model->config()));
}

void Engine::load(Id versionId)
{
    const Compute compute = m_compute();
    const bool sameSettings = compute.threads == m_loadedWith.threads && compute.context == m_loadedWith.context &&
                              compute.device == m_loadedWith.device;
    if (versionId != 0 && versionId == m_versionId && (sameSettings || m_replying))
        return;
    stop();
    forgetModel();
    m_versionId = versionId;
    m_loadedWith = compute;
    const std::stop_token token = m_loadStop.get_token();
    m_worker.post([this, version = m_library.copyOf(versionId), compute, token] { loadHere(version, compute, token); },
                  [this, versionId, token](const Error& error) {
                      if (token.stop_requested())
                          return;
                      forgetModel();
                      emit stateChanged();
                      emit loadFailed(versionId, error);
                  });
    emit stateChanged();
}

void Engine::loadHere(const ModelVersion& version, const Compute& compute, const std::stop_token& stop)
try {
    m_model.reset();
    const Progress progress(stop, eachPercent([this, stop](double fraction) {
                                m_worker.deliver([this, stop, fraction] {
                                    if (!stop.stop_requested())
                                        emit loadProgressed(fraction);
                                });
                            }));
    progress.report(0);
    const auto onPlaced = [this, stop](const Residence& residence) {
        m_worker.deliver([this, stop, residence] {
            if (stop.stop_requested())
                return;
            m_residence = residence;
            m_devices.sample();
            emit placed(residence);
        });
    };
    m_model = std::make_unique<LoadedModel>(openVersion(version), compute, onPlaced, progress);
    m_worker.deliver([this, stop, versionId = version.id, context = m_model->session().model().context()] {
        if (stop.stop_requested())
            return;
        m_context = context;
        m_devices.sample();
        emit stateChanged();
        emit loaded(versionId);
    });
} catch (const std::exception& exception) {
    m_loadError = asError(exception); // for a reply that is waiting behind this load
    throw;
}

void Engine::unload()
{
    stop();
    forgetModel();
    m_worker.post(
        [this] {
            m_model.reset();
            m_worker.deliver([this] { m_devices.sample(); });
        },
        [](const Error&) {});
    emit stateChanged();
}

void Engine::forgetModel()
{
    std::exchange(m_loadStop, {}).request_stop();
    m_versionId = 0;
    m_context = 0;
    m_residence.reset();
}

void Engine::reply(Id versionId, std::vector<ChatMessage> messages)
{
    load(versionId);
    std::exchange(m_replyStop, {}).request_stop();
    m_replying = true;
    const std::stop_token token = m_replyStop.get_token();
    m_worker.post([this, messages = std::move(messages), token] { replyHere(messages, token); },
                  [this, token](const Error& error) {
                      if (!endReply(token))
                          return;
                      if (state() == State::Ready)
                          unload();
                      emit replyFailed(error);
                  });
    emit stateChanged();
}

void Engine::replyHere(const std::vector<ChatMessage>& messages, const std::stop_token& stop)
{
    if (!m_model)
        throw Error(m_loadError);
    const auto onText = [&](std::string_view text) {
        m_worker.deliver([this, stop, piece = QString::fromUtf8(QByteArrayView(text))] {
            if (awaits(stop))
                emit textArrived(piece);
        });
    };
    const Progress progress(stop, eachPercent([&](double fraction) {
                                m_worker.deliver([this, stop, fraction] {
                                    if (awaits(stop))
                                        emit promptProgressed(fraction);
                                });
                            }));
    ReplyOptions options = m_model->defaultOptions();
    options.sampling.temperature = m_temperature.value_or(options.sampling.temperature);
    try {
        m_model->session().requireRoom(messages);
    } catch (const Error& error) {
        return m_worker.deliver([this, stop, error] {
            if (endReply(stop))
                emit promptRefused(error);
        });
    }
    const Reply result = m_model->session().reply(messages, options, onText, progress);
    m_worker.deliver([this, stop, result] {
        if (endReply(stop))
            emit replied(result);
    });
}

void Engine::stop()
{
    m_replyStop.request_stop();
    // A reply that has not begun need not wait for the load to end.
    if (state() == State::Loading && endReply(m_replyStop.get_token()))
        emit replied({.stopReason = StopReason::Stopped});
}

bool Engine::awaits(const std::stop_token& stop) const
{
    return m_replying && stop == m_replyStop.get_token();
}

bool Engine::endReply(const std::stop_token& stop)
{
    if (!awaits(stop))
        return false;
    m_replying = false;
    emit stateChanged();
    return true;
}

} // namespace nibble
