#include "core/quant/passage.h"

#include <algorithm>

namespace nibble {
namespace {

std::optional<std::vector<Token>> inTemplate(const Checkpoint& model, std::span<const ChatMessage> messages)
try {
    const bool replied = messages.size() > 1 && messages.back().role == "assistant";
    std::vector<Token> tokens =
        replied ? model.chatPrompt(messages.first(messages.size() - 1), {.text = messages.back().content}).tokens
                : model.encodeChat(messages);
    if (tokens.empty() || std::ranges::max(tokens) >= model.config.vocabulary)
        return std::nullopt;
    return tokens;
} catch (const Error&) {
    return std::nullopt;
}

} // namespace

std::vector<Token> encodeKnown(const Checkpoint& model, std::string_view text)
{
    std::vector<Token> tokens = model.tokenizer->encode(text);
    std::erase_if(tokens, [&](Token token) { return token >= model.config.vocabulary; });
    return tokens;
}

std::vector<Token> encodePassage(const Checkpoint& model, const Passage& passage, int* refused)
{
    if (model.chatTemplate && !passage.messages.empty()) {
        if (std::optional<std::vector<Token>> tokens = inTemplate(model, passage.messages))
            return std::move(*tokens);
        if (refused)
            ++*refused;
    }
    std::string text = passage.text;
    for (const ChatMessage& message : passage.messages)
        text += message.content + "\n\n";
    std::vector<Token> tokens = encodeKnown(model, text);
    tokens.insert(tokens.begin(), model.promptPrefix.begin(), model.promptPrefix.end());
    return tokens;
}

} // namespace nibble
