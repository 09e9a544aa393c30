#pragma once
#include "app/services/chat.h"
#include "core/text/chat_template.h"

namespace nibble {

/// What the model is given of a branch: the system prompt, each question with its files, and each answer without its
/// reasoning. A reply that has no answer is left out; its question is not.
std::vector<ChatMessage> promptOf(const ChatOptions& options, std::span<const ChatEntry> branch);

/// The oldest message that the model saw for the branch's last reply; 0 if it saw all.
Id firstSeenOf(std::span<const ChatEntry> branch);

/// The file's name and its text in a fence, as Markdown.
QString quotedFile(const Attachment& file);

} // namespace nibble
