#include "app/services/history.h"

#include "app/services/devices.h"
#include "app/services/engine.h"
#include "app/services/library.h"
#include "app/services/loaded_model.h"

namespace nibble {

History::History(const Library& library, const Devices& devices, const Engine& engine)
{
    m_clock.start();
    connect(&devices, &Devices::sampled, this, [this, &engine] { addSample(engine); });
    connect(&engine, &Engine::loaded, this, [this, &library](Id versionId) {
        if (const ModelVersion* version = library.version(versionId))
            m_loads.push_back({now(), library.model(version->modelId)->name});
    });
    connect(&engine, &Engine::replied, this, [this](const Reply& reply) {
        if (tokensPerSecond(reply) <= 0)
            return;
        const double read = std::ssize(reply.promptTokens) - reply.reusedTokens;
        m_speeds.push_back({tokensPerSecond(reply), reply.promptSeconds > 0 ? read / reply.promptSeconds : 0});
        if (m_speeds.size() > keptReplies)
            m_speeds.pop_front();
        emit replyTimed();
    });
}

void History::addSample(const Engine& engine)
{
    const std::string deviceId = engine.device().lastingId();
    if (std::exchange(m_deviceId, deviceId) != deviceId) {
        m_samples.clear();
        m_loads.clear();
    }
    m_samples.push_back({now(), engine.memory()});
    const double oldest = m_samples.back().time - keptSeconds;
    while (m_samples.front().time < oldest)
        m_samples.pop_front();
    std::erase_if(m_loads, [oldest](const Load& load) { return load.time < oldest; });
    emit sampled();
}

} // namespace nibble
