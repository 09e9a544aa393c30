#include "core/model/checkpoint.h"
#include "core/text/markers.h"

#include <algorithm>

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

/// A template's markers, such as <think>, and the end tokens need not be special. Only the template may make them,
/// except that a reply keeps the markers which do not end it.
std::vector<Token> encodeMessages(const Checkpoint& checkpoint, std::span<const ChatMessage> messages)
{
    const Tokenizer& tokenizer = *checkpoint.tokenizer;
    const ChatTemplate& format = *checkpoint.chatTemplate;
    std::vector<std::string> replyMarkers;
    for (const Token marker : markersIn(format.source(), tokenizer)) {
        if (std::ranges::count(checkpoint.endTokens, marker) == 0)
            replyMarkers.push_back(tokenizer.piece(marker));
    }
    const std::vector<TextPart> parts = format.renderChat(messages, true, replyMarkers);

    std::string ownText = format.source();
    for (const TextPart& part : parts) // a template may put a marker together from pieces
        ownText += part.plain ? " " : part.text;
    for (const Token end : checkpoint.endTokens)
        ownText += tokenizer.piece(end);
    return tokenizer.encodeParts(parts, markersIn(ownText, tokenizer));
}

} // namespace

ChatPrompt Checkpoint::chatPrompt(std::span<const ChatMessage> messages) const
{
    if (!chatTemplate)
        throw Error({folder, NIBBLE_TR("It holds no chat template."), NIBBLE_TR("Use the model's Instruct version.")});
    try {
        return {.tokens = encodeMessages(*this, messages)};
    } catch (const Error&) {
        const Messages alternating = alternate(messages);
        for (const Messages& simpler : {alternating, foldSystemText(alternating)}) {
            try {
                return {.tokens = encodeMessages(*this, simpler), .mergedMessages = true};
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
