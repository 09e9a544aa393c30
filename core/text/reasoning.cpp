#include "core/text/reasoning.h"

#include <algorithm>

namespace nibble {
namespace {

constexpr std::string_view marginSpace = " \t\r\n";

std::string_view withoutLeadingSpace(std::string_view text)
{
    return text.substr(std::min(text.find_first_not_of(marginSpace), text.size()));
}

std::string_view withoutTrailingSpace(std::string_view text)
{
    return text.substr(0, text.find_last_not_of(marginSpace) + 1);
}

} // namespace

ReplyParts splitReply(std::string_view reply)
{
    std::string_view rest = withoutLeadingSpace(reply);
    if (!rest.starts_with(reasoningStart))
        return {.answer = reply};
    rest.remove_prefix(reasoningStart.size());
    const std::size_t end = rest.find(reasoningEnd);
    if (end == std::string_view::npos)
        return {ReplyParts::State::Thinking, rest};
    return {ReplyParts::State::Thought, rest.substr(0, end), rest.substr(end + reasoningEnd.size())};
}

bool mayBecomeReasoning(std::string_view reply)
{
    return reasoningStart.starts_with(withoutLeadingSpace(reply));
}

std::string_view openReasoningOf(std::string_view prompt)
{
    const std::string_view words = withoutTrailingSpace(prompt);
    return words.ends_with(reasoningStart) ? prompt.substr(words.size() - reasoningStart.size()) : std::string_view();
}

std::string_view withoutMargins(std::string_view part)
{
    return withoutTrailingSpace(withoutLeadingSpace(part));
}

} // namespace nibble
