#pragma once
#include "app/services/chat_options.h"
#include "app/services/id.h"

#include <QDateTime>

#include <vector>

namespace nibble {

enum class Speaker { User, Assistant };

/// Why a reply ended. A user's message is Finished.
enum class Ending { Streaming, Finished, Stopped, Length, ContextFull, Interrupted, Failed, Loop, Edited };

/// A copy of a text file, as it was when it was attached.
struct Attachment {
    QString name;
    QString text;
    int tokens = 0; ///< for the model that it was first counted with; 0 if it never was

    bool operator==(const Attachment&) const = default;
};

struct ChatEntry {
    Id id = 0;
    Id parentId = 0; ///< 0 for a chat's first message
    Speaker speaker = Speaker::User;
    QString text; ///< of a reply: with its reasoning
    QList<Attachment> attachments;
    Ending ending = Ending::Finished;
    QString error;           ///< if Failed: what happened, in the user's language
    QString note;            ///< of a reply that did not fail: a fallback that came with it, in the user's language
    bool cpuMayHelp = false; ///< if Failed: a GPU chosen by name was the cause; not stored
    QString author;          ///< of a reply: the version's name at the time
    int tokens = 0;
    double tokensPerSecond = 0;
    double thinkingSeconds = 0;
    int contextTokens = 0;   ///< of a reply: how much of the context it and its prompt took
    int droppedMessages = 0; ///< of a reply: how many of the oldest messages the model no longer saw

    /// A reply's text without its reasoning.
    QString answer() const;
    bool canContinue() const;
};

/// A tree of messages, with one branch on show.
struct Chat {
    Id id = 0;
    QString title;    ///< empty until the first message, which gives it one
    Id versionId = 0; ///< what answers; the library may no longer have it
    ChatOptions options;
    bool pinned = false;
    QString draft;
    QList<Attachment> draftAttachments;
    QDateTime updated;
    Id leafId = 0;                  ///< the last message of the branch on show
    std::vector<ChatEntry> entries; ///< of all branches, oldest first

    const ChatEntry* entry(Id entryId) const;
    /// The branch on show, from its first message.
    std::vector<ChatEntry> transcript() const { return branchTo(leafId); }
    std::vector<ChatEntry> branchTo(Id entryId) const;
    /// This message and all that follow from it, oldest first. For 0, every message.
    std::vector<ChatEntry> subtree(Id entryId) const;
    /// The messages that share this one's parent, itself included, oldest first.
    std::vector<Id> alternatives(Id entryId) const;
};

} // namespace nibble
