#pragma once
#include "app/cli/invocation.h"
#include "app/services/loaded_model.h"

namespace nibble {

/// A conversation on standard input and output, with the sampling that the arguments ask for.
class TerminalChat {
public:
    /// Loads the model.
    TerminalChat(Invocation& call, const Checkpoint& checkpoint);

    /// For a sample exchange: the likeliest words, and not too many.
    void keepBrief() { m_options = {.sampling = {.temperature = 0}, .maxTokens = 128}; }

    /// Streams the reply to standard output, unless the result is to be JSON.
    Reply answer(const std::string& text);
    /// Answers line after line, until the input ends.
    void converse();

    const LoadedModel& model() const { return m_model; }

private:
    bool hasThinkingSwitch();
    void switchThinking(bool thinking);
    void toggleThinking();
    void tellOfThinking();
    void explain(const Reply& reply);

    Invocation& m_call;
    LoadedModel m_model;
    ReplyOptions m_options;
    std::vector<ChatMessage> m_messages;
};

} // namespace nibble
