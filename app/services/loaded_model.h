#pragma once
#include "app/services/fit.h"
#include "core/chat/session.h"

namespace nibble {

/// A Session with a back end of its own. For one thread at a time.
class LoadedModel {
public:
    /// Throws, before it reads any weights, if they would not fit in memory.
    LoadedModel(const Checkpoint& checkpoint, const Compute& compute, const Progress& progress);

    Session& session() { return m_session; }
    std::uint64_t deviceBytes() const { return m_backend->allocatedBytes(); }

    /// The model's own sampling, with a fresh seed.
    ReplyOptions defaultOptions() const;

private:
    std::unique_ptr<Backend> m_backend;
    Session m_session;
};

/// 0 if the reply was too short to tell.
double tokensPerSecond(const Reply& reply);

} // namespace nibble
