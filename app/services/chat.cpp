#include "app/services/chat.h"

#include <algorithm>

#include <ranges>

namespace nibble {

const ChatEntry* Chat::entry(Id entryId) const
{
    const auto found =
        std::find_if(entries.rbegin(), entries.rend(), [&](const auto& each) { return each.id == entryId; });
    return found == entries.rend() ? nullptr : &*found;
}

std::vector<ChatEntry> Chat::transcript() const
{
    // A parent is older than its children, so one pass backwards finds the whole branch.
    std::vector<ChatEntry> branch;
    Id wanted = leafId;
    for (const ChatEntry& each : std::views::reverse(entries)) {
        if (each.id == wanted) {
            branch.push_back(each);
            wanted = each.parentId;
        }
    }
    std::ranges::reverse(branch);
    return branch;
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
