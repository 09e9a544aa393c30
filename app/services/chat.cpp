#include "app/services/chat.h"

#include "core/text/reasoning.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace nibble {

QString ChatEntry::answer() const
{
    const std::string whole = text.toStdString();
    const ReplyParts parts = splitReply(whole);
    if (speaker == Speaker::User || parts.state == ReplyParts::State::NoReasoning)
        return text;
    return QString::fromUtf8(QByteArrayView(withoutMargins(parts.answer)));
}

bool ChatEntry::canContinue() const
{
    return !text.isEmpty() && ending != Ending::Finished && ending != Ending::Streaming;
}

const ChatEntry* Chat::entry(Id entryId) const
{
    const auto found =
        std::find_if(entries.rbegin(), entries.rend(), [&](const auto& each) { return each.id == entryId; });
    return found == entries.rend() ? nullptr : &*found;
}

std::vector<ChatEntry> Chat::branchTo(Id entryId) const
{
    // A parent is older than its children, so one pass backwards finds the whole branch.
    std::vector<ChatEntry> branch;
    Id wanted = entryId;
    for (const ChatEntry& each : std::views::reverse(entries)) {
        if (each.id == wanted) {
            branch.push_back(each);
            wanted = each.parentId;
        }
    }
    std::ranges::reverse(branch);
    return branch;
}

std::vector<ChatEntry> Chat::subtree(Id entryId) const
{
    std::vector<ChatEntry> found;
    std::set<Id> parents{entryId};
    for (const ChatEntry& each : entries) {
        if (each.id == entryId || parents.contains(each.parentId)) {
            parents.insert(each.id);
            found.push_back(each);
        }
    }
    return found;
}

std::vector<Id> Chat::alternatives(Id entryId) const
{
    std::vector<Id> siblings;
    const ChatEntry* asked = entry(entryId);
    for (const ChatEntry& each : entries) {
        if (asked && each.parentId == asked->parentId)
            siblings.push_back(each.id);
    }
    return siblings;
}

} // namespace nibble
