#pragma once
#include "core/model/checkpoint.h"

namespace nibble {

struct FittedPrompt {
    ChatPrompt prompt;
    int droppedMessages = 0;
};

/// The tokens of a text that no template has shaped.
std::vector<Token> encodePlainText(const Checkpoint& checkpoint, const TextPart& text);

/// The prompt for the next reply, without as many of the oldest turns as it takes to stay within `budget` tokens.
/// The system prompt and the last turn always stay, so the result may be longer.
FittedPrompt fitPrompt(const Checkpoint& checkpoint, std::span<const ChatMessage> messages, int budget,
                       const ReplyStart& start = {});

/// The tokens of `context` that a prompt may take before old turns are left out. `maxTokens` is the reply's limit, or
/// 0.
int promptBudget(int context, int maxTokens);

} // namespace nibble
