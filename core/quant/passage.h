#pragma once
#include "core/model/checkpoint.h"

namespace nibble {

/// A document, or a chat that ends in a reply.
struct Passage {
    std::string text;
    std::vector<ChatMessage> messages; ///< empty for a document
};

/// Without the ids that the tokenizer has and the embedding lacks.
std::vector<Token> encodeKnown(const Checkpoint& model, std::string_view text);

/// As the model would meet it: a chat in its template, if it has one. A chat that the template does not take becomes
/// plain text, and adds one to `refused`.
std::vector<Token> encodePassage(const Checkpoint& model, const Passage& passage, int* refused = nullptr);

} // namespace nibble
