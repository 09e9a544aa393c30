#include "app/services/loaded_model.h"

#include <QRandomGenerator>

namespace nibble {
namespace {

std::unique_ptr<Backend> backendWithRoom(const Checkpoint& checkpoint, const Compute& compute)
{
    checkpoint.requireUsable();
    requireFit(checkpoint.folder, {memoryNeed(checkpoint, compute), deviceMemory(compute.device).freeBytes});
    return makeBackend(compute.device, compute.threads);
}

} // namespace

LoadedModel::LoadedModel(const Checkpoint& checkpoint, const Compute& compute, const Progress& progress)
    : m_backend(backendWithRoom(checkpoint, compute)),
      m_session(checkpoint, *m_backend, chatContext(checkpoint.config, compute.context), progress)
{
}

ReplyOptions LoadedModel::defaultOptions() const
{
    return {.sampling = m_session.checkpoint().sampling, .seed = QRandomGenerator::global()->generate64()};
}

double tokensPerSecond(const Reply& reply)
{
    return reply.tokens.size() > 1 && reply.replySeconds > 0 ? reply.tokens.size() / reply.replySeconds : 0;
}

} // namespace nibble
