#include "core/model/checkpoint.h"

namespace nibble {
namespace {

using Messages = std::vector<ChatMessage>;

/// Drops empty replies, which a Stop leaves, and joins neighbours of one role.
Messages alternate(std::span<const ChatMessage> messages)
{
    Messages joined;
    for (const ChatMessage& message : messages) {
        if (message.content.empty() && message.role != "user")
            continue;
        if (!joined.empty() && joined.back().role == message.role)
            joined.back().content += "\n\n" + message.content;
        else
            joined.push_back(message);
    }
    return joined;
}

Messages foldSystemText(Messages messages)
{
    for (ChatMessage& message : messages) {
        if (message.role == "system")
            message.role = "user";
    }
    return alternate(messages);
}

} // namespace

ChatPrompt Checkpoint::chatPrompt(std::span<const ChatMessage> messages) const
{
    if (!chatTemplate)
        throw Error({folder, NIBBLE_TR("It holds no chat template."), NIBBLE_TR("Use the model's Instruct version.")});
    const auto encode = [&](std::span<const ChatMessage> chat) {
        return tokenizer->encodeParts(chatTemplate->renderChat(chat, true));
    };
    try {
        return {.tokens = encode(messages)};
    } catch (const Error&) {
        const Messages alternating = alternate(messages);
        for (const Messages& simpler : {alternating, foldSystemText(alternating)}) {
            try {
                return {.tokens = encode(simpler), .mergedMessages = true};
            } catch (const Error&) {
                continue;
            }
        }
        throw;
    }
}

std::vector<Token> Checkpoint::encodeChat(std::span<const ChatMessage> messages) const
{
    return chatPrompt(messages).tokens;
}

} // namespace nibble
