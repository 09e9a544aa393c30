#pragma once
#include "core/base/json.h"
#include "core/text/tokenizer.h"

#include <ctime>

namespace nibble {

struct ChatMessage {
    std::string role; ///< "system", "user" or "assistant"
    std::string content;
};

/// Such as {"pad_token", "<pad>"}.
using NamedTokens = std::vector<std::pair<std::string, std::string>>;

/// A model's Jinja chat template, run as transformers runs it. Cheap to copy; safe to share between threads.
class ChatTemplate {
public:
    /// Throws for a syntax error, naming `origin` and the line. Empty token strings stay undefined.
    ChatTemplate(std::string_view source, const std::filesystem::path& origin, std::string_view bosToken = {},
                 std::string_view eosToken = {}, const NamedTokens& otherTokens = {});

    /// `variables` is an object: messages, add_generation_prompt and so on. `now` defaults to the local time.
    /// Throws, with the template's own words if it raises.
    std::string render(const Json& variables, const std::optional<std::tm>& now = {}) const;

    /// The same text, with all that came from a message's content marked plain, except for `replyMarkers` in the
    /// assistant's messages: the model wrote those itself. Without `thinking`, the template decides that.
    std::vector<TextPart> renderChat(std::span<const ChatMessage> messages, bool addGenerationPrompt,
                                     std::span<const std::string> replyMarkers = {},
                                     std::optional<bool> thinking = {}) const;
    /// Whether renderChat() can turn the model's reasoning on and off.
    bool hasThinkingSwitch() const;

    const std::string& source() const;

private:
    struct State;
    std::shared_ptr<const State> m_state;
};

} // namespace nibble
