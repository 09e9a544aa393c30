#include "app/services/chat_prompt.h"

namespace nibble {
namespace {

std::vector<const ChatEntry*> spokenTurns(std::span<const ChatEntry> branch)
{
    std::vector<const ChatEntry*> turns;
    for (const ChatEntry& entry : branch) {
        if (entry.speaker == Speaker::User || !entry.answer().isEmpty())
            turns.push_back(&entry);
    }
    return turns;
}

} // namespace

QString quotedFile(const Attachment& file)
{
    qsizetype longestRun = 2, run = 0;
    for (const QChar letter : file.text)
        longestRun = std::max(longestRun, run = letter == '`' ? run + 1 : 0);
    const QString fence(longestRun + 1, '`');
    return file.name + ":\n" + fence + '\n' + file.text + (file.text.endsWith('\n') ? "" : "\n") + fence + "\n\n";
}

std::vector<ChatMessage> promptOf(const ChatOptions& options, std::span<const ChatEntry> branch)
{
    std::vector<ChatMessage> messages;
    if (!options.systemPrompt.trimmed().isEmpty())
        messages.push_back({"system", options.systemPrompt.toStdString()});
    for (const ChatEntry* turn : spokenTurns(branch)) {
        QString content;
        for (const Attachment& file : turn->attachments)
            content += quotedFile(file);
        messages.push_back(
            {turn->speaker == Speaker::User ? "user" : "assistant", (content + turn->answer()).toStdString()});
    }
    return messages;
}

Id firstSeenOf(std::span<const ChatEntry> branch)
{
    // A reply that is still being written does not know yet.
    while (!branch.empty() && (branch.back().speaker == Speaker::User || branch.back().ending == Ending::Streaming))
        branch = branch.first(branch.size() - 1);
    if (branch.empty() || branch.back().droppedMessages <= 0)
        return 0;
    const std::vector<const ChatEntry*> turns = spokenTurns(branch);
    return branch.back().droppedMessages < std::ssize(turns) ? turns[branch.back().droppedMessages]->id : 0;
}

} // namespace nibble
