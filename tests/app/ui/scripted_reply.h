#pragma once
#include "app/services/services.h"

namespace nibble::testing {

/// Speaks for the engine: while it lives, a reply says only what the test has it say.
class ScriptedReply {
public:
    explicit ScriptedReply(Engine& engine) : m_engine(engine) { m_engine.blockSignals(true); }
    ScriptedReply(const ScriptedReply&) = delete;
    ScriptedReply& operator=(const ScriptedReply&) = delete;
    ~ScriptedReply() { m_engine.blockSignals(false); }

    void say(const QString& text)
    {
        m_engine.blockSignals(false);
        emit m_engine.textArrived(text);
        m_engine.blockSignals(true);
    }

    void end(StopReason reason)
    {
        m_engine.blockSignals(false);
        emit m_engine.replied({.stopReason = reason});
        m_engine.blockSignals(true);
    }

private:
    Engine& m_engine;
};

} // namespace nibble::testing
