#include "core/text/jinja/access.h"
#include "core/text/jinja/builtins.h"
#include "core/text/jinja/formatting.h"
#include "core/text/jinja/operators.h"
#include "core/text/jinja/printing.h"
#include "core/text/jinja/strings.h"

namespace nibble::jinja {

namespace {

Value replaceFilter(const Value& value, const Arguments& arguments)
{
    const List texts{Value::string(toText(arguments.get(0, "old"))), Value::string(toText(arguments.get(1, "new"))),
                     arguments.get(2, "count")};
    return callMethod(Value::string(toText(value)), "replace", {.positional = texts});
}

Value formatFilter(const Value& value, const Arguments& arguments)
{
    const Value values =
        arguments.named.empty() ? Value::list(arguments.positional, Kind::Tuple) : Value::map(arguments.named);
    return Value::string(formatPercent(toText(value), values));
}

Value trimFilter(const Value& value, const Arguments& arguments)
{
    return Value::string(strip(toText(value), Side::Both, arguments.get(0, "chars")));
}

template <LetterCase wanted>
Value caseFilter(const Value& value, const Arguments&)
{
    return Value::string(changeCase(toText(value), wanted));
}

/// Unlike str.title(), this starts a word only after a space, a hyphen or an opening bracket.
Value titleFilter(const Value& value, const Arguments&)
{
    MarkedText result;
    bool startsWord = true;
    for (const Value& character : charactersOf(toText(value))) {
        const MarkedText& text = character.asText("title");
        result.append(changeCase(text, startsWord ? LetterCase::Upper : LetterCase::Lower));
        startsWord = strip(text, Side::Left).empty() || text.view().find_first_of("-({[<") == 0;
    }
    return Value::string(std::move(result));
}

Value centerFilter(const Value& value, const Arguments& arguments)
{
    return callMethod(Value::string(toText(value)), "center", {{arguments.get(0, "width", Value::integer(80))}});
}

Value escapeFilter(const Value& value, const Arguments&)
{
    constexpr std::string_view entities[] = {"&amp;", "&lt;", "&gt;", "&#39;", "&#34;"};
    const MarkedText text = toText(value);
    MarkedText result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t special = std::string_view("&<>'\"").find(text.view()[at]);
        result.append(special == std::string::npos ? text.view().substr(at, 1) : entities[special],
                      text.anyPlain(at, 1));
    }
    return Value::string(std::move(result));
}

Value truncateFilter(const Value& value, const Arguments& arguments)
{
    const Value length = arguments.get(0, "length", Value::integer(255));
    const Value end = arguments.get(2, "end", Value::string("..."));
    const Value leeway = arguments.get(3, "leeway");
    const Value room = calculate("-", length, applyFilter("length", end, {}));
    if (room.asInteger("truncate") < 0)
        failArgument("truncate");
    if (compare("<=", applyFilter("length", value, {}),
                calculate("+", length, leeway.isAbsent() ? Value::integer(5) : leeway)))
        return value;
    const Value start = sliceOf(value, Value::none(), room, Value::none());
    const MarkedText& kept = start.asText("truncate");
    const std::size_t size = arguments.get(1, "killwords").isTrue() ? kept.size() : kept.view().rfind(' ');
    return calculate("+", Value::string(kept.slice(0, size)), end);
}

Value wordcountFilter(const Value& value, const Arguments&)
{
    std::int64_t words = 0;
    bool inWord = false;
    for (const Value& character : charactersOf(toText(value))) {
        const bool isPart = character == Value::string("_") || callMethod(character, "isalnum", {}).isTrue();
        words += isPart && !inWord ? 1 : 0;
        inWord = isPart;
    }
    return Value::integer(words);
}

void appendUrlEncoded(const Value& value, bool inQuery, MarkedText& out)
{
    constexpr std::string_view kept = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_.-~";
    constexpr std::string_view digits = "0123456789ABCDEF";
    const MarkedText text = toText(value);
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text.view()[at];
        const auto byte = static_cast<unsigned char>(letter);
        if (kept.find(letter) != std::string::npos || (letter == '/' && !inQuery))
            out.append(text, at, 1);
        else
            out.append(letter == ' ' && inQuery ? "+" : std::string{'%', digits[byte / 16], digits[byte % 16]},
                       text.anyPlain(at, 1));
    }
}

Value urlencodeFilter(const Value& value, const Arguments&)
{
    MarkedText result;
    if (!value.is(Kind::Map) && !value.isList()) {
        appendUrlEncoded(value, false, result);
        return Value::string(std::move(result));
    }
    for (const Value& pair : value.isList() ? value.asList("urlencode") : pairsOf(value)) {
        result.append(result.empty() ? "" : "&");
        appendUrlEncoded(itemOf(pair, Value::integer(0)), true, result);
        result.append("=");
        appendUrlEncoded(itemOf(pair, Value::integer(1)), true, result);
    }
    return Value::string(std::move(result));
}

constexpr Builtin textFilterTable[] = {
    {"capitalize", caseFilter<LetterCase::Capitalized>},
    {"center", centerFilter},
    {"e", escapeFilter},
    {"escape", escapeFilter},
    {"forceescape", escapeFilter},
    {"format", formatFilter},
    {"lower", caseFilter<LetterCase::Lower>},
    {"replace", replaceFilter},
    {"title", titleFilter},
    {"trim", trimFilter},
    {"truncate", truncateFilter},
    {"upper", caseFilter<LetterCase::Upper>},
    {"urlencode", urlencodeFilter},
    {"wordcount", wordcountFilter},
};

} // namespace

std::span<const Builtin> textFilters()
{
    return textFilterTable;
}

} // namespace nibble::jinja
