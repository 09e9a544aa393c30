#pragma once
#include "app/services/id.h"

#include <QDateTime>

#include <vector>

namespace nibble {

enum class Speaker { User, Assistant };

/// Why a reply ended. A user's message is Finished.
enum class Ending { Streaming, Finished, Stopped, Length, ContextFull, Interrupted, Failed };

struct ChatEntry {
    Id id = 0;
    Id parentId = 0; ///< 0 for a chat's first message
    Speaker speaker = Speaker::User;
    QString text;
    Ending ending = Ending::Finished;
    QString error;           ///< if Failed: what happened, in the user's language
    QString note;            ///< of a reply that did not fail: a fallback that came with it, in the user's language
    bool cpuMayHelp = false; ///< if Failed: a GPU chosen by name was the cause; not stored
    QString author;          ///< of a reply: the version's name at the time
    int tokens = 0;
    double tokensPerSecond = 0;
    int contextTokens = 0;   ///< of a reply: how much of the context it and its prompt took
    int droppedMessages = 0; ///< of a reply: how many of the oldest messages the model no longer saw
};

/// A tree of messages, with one branch on show.
struct Chat {
    Id id = 0;
    QString title;    ///< empty until the first message, which gives it one
    Id versionId = 0; ///< what answers; the library may no longer have it
    QString systemPrompt;
    QString draft;
    QDateTime updated;
    Id leafId = 0;                  ///< the last message of the branch on show
    std::vector<ChatEntry> entries; ///< of all branches, oldest first

    const ChatEntry* entry(Id entryId) const;
    /// The branch on show, from its first message.
    std::vector<ChatEntry> transcript() const;
    /// The messages that share this one's parent, itself included, oldest first.
    std::vector<Id> alternatives(Id entryId) const;
};

} // namespace nibble
