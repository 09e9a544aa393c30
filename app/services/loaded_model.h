#pragma once
#include "core/chat/session.h"
#include "gpu/devices/model_placer.h"

namespace nibble {

/// A Session on the devices that `compute` asks for. For one thread at a time.
class LoadedModel {
public:
    /// Throws, before it reads any weights, if they would not fit in memory.
    LoadedModel(const Checkpoint& checkpoint, const Compute& compute, const ResidenceListener& listener,
                const Progress& progress);

    Session& session() { return m_session; }
    const Residence& residence() const { return m_residence; }
    std::uint64_t deviceBytes() const { return m_session.model().deviceBytes(); }

    /// The model's own sampling, with a fresh seed.
    ReplyOptions defaultOptions() const;

private:
    Residence m_residence;
    Session m_session;
};

/// On a processor, reasoning would keep the user waiting for minutes.
inline bool thinksByDefault(const Device& device)
{
    return device.isGpu();
}

/// 0 if the reply was too short to tell.
double tokensPerSecond(const Reply& reply);

} // namespace nibble
