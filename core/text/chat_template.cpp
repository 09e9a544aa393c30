#include "core/text/chat_template.h"

#include "core/base/unicode.h"
#include "core/text/jinja/evaluator.h"

#include <nlohmann/json.hpp>

#include <chrono>

namespace nibble {

using jinja::Value;

namespace {

constexpr std::string_view thinkingVariable = "enable_thinking";

Value valueFromJson(const Json& json, int depth = 0)
{
    jinja::requireDepth(depth, jinja::mostNesting);
    if (const auto* object = json.get_ptr<const Json::object_t*>()) {
        jinja::Members members;
        for (const auto& [key, member] : *object)
            members.emplace_back(Value::string(toValidUtf8(key)), valueFromJson(member, depth + 1));
        return Value::map(std::move(members));
    }
    if (const auto* array = json.get_ptr<const Json::array_t*>()) {
        jinja::List items;
        for (const Json& item : *array)
            items.push_back(valueFromJson(item, depth + 1));
        return Value::list(std::move(items));
    }
    if (const auto* text = json.get_ptr<const std::string*>())
        return Value::string(toValidUtf8(*text));
    if (const auto* truth = json.get_ptr<const bool*>())
        return Value::boolean(*truth);
    if (json.is_number_integer() && json.get<double>() < 0x1p63)
        return Value::integer(json.get<std::int64_t>());
    return json.is_number() ? Value::real(json.get<double>()) : Value::none();
}

std::tm localTimeNow()
{
    const std::time_t seconds = std::time(nullptr);
    std::tm time{};
    localtime_r(&seconds, &time);
    return time;
}

/// Fills in the day of the week and of the year, which a caller who parsed a date does not have.
std::tm withDerivedDays(std::tm time)
{
    using namespace std::chrono;
    const year thisYear(time.tm_year + 1900);
    const sys_days today(thisYear / (time.tm_mon + 1) / time.tm_mday);
    time.tm_wday = static_cast<int>(weekday(today).c_encoding());
    time.tm_yday = static_cast<int>((today - sys_days(thisYear / 1 / 1)).count());
    return time;
}

MarkedText plainExcept(std::string_view text, std::span<const std::string> markers)
{
    MarkedText marked;
    std::size_t done = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        for (const std::string& marker : markers) {
            if (at >= done && text.substr(at).starts_with(marker)) {
                marked.append(text.substr(done, at - done), true);
                marked.append(marker);
                done = at + marker.size();
            }
        }
    }
    marked.append(text.substr(done), true);
    return marked;
}

} // namespace

struct ChatTemplate::State {
    MarkedText render(const Value& variables, const std::optional<std::tm>& now) const
    {
        jinja::Members all = defaults;
        for (const auto& variable : variables.asMembers("render"))
            all.push_back(variable);
        return jinja::Evaluator(now ? withDerivedDays(*now) : localTimeNow()).render(program, all, origin);
    }

    jinja::Block program;
    std::filesystem::path origin;
    jinja::Members defaults;
    std::string source;
};

ChatTemplate::ChatTemplate(std::string_view source, const std::filesystem::path& origin, std::string_view bosToken,
                           std::string_view eosToken, const NamedTokens& otherTokens)
{
    jinja::Members defaults{{Value::string("tools"), Value::none()}, {Value::string("documents"), Value::none()}};
    const auto addToken = [&](std::string_view name, std::string_view spelling) {
        if (!spelling.empty())
            defaults.emplace_back(Value::string(name), Value::string(spelling));
    };
    for (const auto& [name, spelling] : otherTokens)
        addToken(name, spelling);
    addToken("bos_token", bosToken);
    addToken("eos_token", eosToken);
    m_state = std::make_shared<const State>(
        State{jinja::parse(source, origin), origin, std::move(defaults), std::string(source)});
}

const std::string& ChatTemplate::source() const
{
    return m_state->source;
}

std::string ChatTemplate::render(const Json& variables, const std::optional<std::tm>& now) const
{
    if (!variables.is_object())
        throw Error({.cause = {NIBBLE_TR("The variables of a chat template must be a JSON object.")},
                     .remedy = {NIBBLE_TR("Put the conversation under the key \"messages\".")}});
    return std::string(m_state->render(valueFromJson(variables), now).view());
}

std::vector<TextPart> ChatTemplate::renderChat(std::span<const ChatMessage> messages, bool addGenerationPrompt,
                                               std::span<const std::string> replyMarkers,
                                               std::optional<bool> thinking) const
{
    jinja::List turns;
    for (const auto& [role, content] : messages) {
        const MarkedText text =
            plainExcept(toValidUtf8(content), role == "assistant" ? replyMarkers : replyMarkers.first(0));
        turns.push_back(Value::map(
            {{Value::string("role"), Value::string(role)}, {Value::string("content"), Value::string(text)}}));
    }
    jinja::Members variables{{Value::string("messages"), Value::list(std::move(turns))},
                             {Value::string("add_generation_prompt"), Value::boolean(addGenerationPrompt)}};
    if (thinking)
        variables.emplace_back(Value::string(thinkingVariable), Value::boolean(*thinking));
    return m_state->render(Value::map(std::move(variables)), {}).parts();
}

bool ChatTemplate::hasThinkingSwitch() const
{
    return source().find(thinkingVariable) != std::string::npos;
}

} // namespace nibble
