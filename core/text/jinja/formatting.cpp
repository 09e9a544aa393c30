#include "core/text/jinja/formatting.h"

#include "core/base/unicode.h"
#include "core/text/jinja/access.h"
#include "core/text/jinja/operators.h"
#include "core/text/jinja/printing.h"
#include "core/text/jinja/strings.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace nibble::jinja {

namespace {

/// How to write one value. A zero is an option that is not given.
struct FieldStyle {
    std::string fill = " ";
    char alignment = 0;
    char sign = 0;
    bool showsBase = false;
    std::size_t width = 0;
    char grouping = 0;
    std::optional<std::size_t> precision;
    char type = 0;
};

char takeOneOf(std::string_view& rest, std::string_view choices)
{
    if (rest.empty() || choices.find(rest.front()) == std::string::npos)
        return 0;
    const char taken = rest.front();
    rest.remove_prefix(1);
    return taken;
}

std::size_t takeCount(std::string_view& rest)
{
    std::size_t count = 0;
    while (const char digit = takeOneOf(rest, "0123456789")) {
        count = count * 10 + (digit - '0');
        requireSize(count);
    }
    return count;
}

FieldStyle parseFieldStyle(std::string_view rest)
{
    constexpr std::string_view alignments = "<>^=";
    FieldStyle style;
    const std::size_t fillSize = rest.empty() ? 0 : firstCharacter(rest).size;
    const bool hasFill = rest.find_first_of(alignments, fillSize) == fillSize;
    if (hasFill) {
        style.fill = rest.substr(0, fillSize);
        rest.remove_prefix(fillSize);
    }
    style.alignment = takeOneOf(rest, alignments);
    style.sign = takeOneOf(rest, "+- ");
    style.showsBase = takeOneOf(rest, "#") != 0;
    if (takeOneOf(rest, "0") && !hasFill)
        style.fill = "0";
    style.width = takeCount(rest);
    style.grouping = takeOneOf(rest, ",_");
    if (takeOneOf(rest, "."))
        style.precision = takeCount(rest);
    style.type = takeOneOf(rest, "sdboxXeEfFgG%");
    if (!rest.empty() || (style.grouping && style.fill == "0"))
        failArgument("format");
    return style;
}

std::string wholeDigits(std::int64_t number, const FieldStyle& style)
{
    const int base = style.type == 'b' ? 2 : style.type == 'o' ? 8 : style.type == 'x' || style.type == 'X' ? 16 : 10;
    const auto bits = static_cast<std::uint64_t>(number);
    char buffer[64];
    std::string digits(buffer, std::to_chars(buffer, std::end(buffer), number < 0 ? 0 - bits : bits, base).ptr);
    return digits.insert(0, std::max(style.precision.value_or(0), digits.size()) - digits.size(), '0');
}

std::string realDigits(double size, const FieldStyle& style)
{
    if (!style.type && !style.precision)
        return std::string(toText(Value::real(size)).view());
    const std::size_t precision = style.precision.value_or(6);
    const auto written = [&](double number, std::chars_format format) {
        std::string text(precision + 320, '\0');
        const char* end = std::to_chars(text.data(), text.data() + text.size(), number, format, precision).ptr;
        return text.substr(0, end - text.data());
    };
    if (style.type == '%')
        return written(size * 100, std::chars_format::fixed) + "%";
    if (style.type == 'f' || style.type == 'F')
        return written(size, std::chars_format::fixed);
    if (!style.type) // a precision alone has rules of its own
        failArgument("format");
    const bool general = style.type == 'g' || style.type == 'G';
    return written(size, general ? std::chars_format::general : std::chars_format::scientific);
}

void appendAligned(const MarkedText& text, std::string_view fill, char alignment, std::size_t width, MarkedText& out)
{
    const std::size_t spare = width - std::min(width, characterCount(text.view()));
    const std::size_t before = alignment == '>' ? spare : alignment == '^' ? spare / 2 : 0;
    out.append(padded(text, MarkedText(fill), before, spare - before));
}

void appendNumberField(const Value& value, const FieldStyle& style, MarkedText& out)
{
    const auto typeIsIn = [&](std::string_view types) { return types.find(style.type) != std::string::npos; };
    const bool whole = typeIsIn("dboxX") || (!style.type && value.isWhole());
    const double real = value.asReal("format");
    if (style.type == 's' || (style.grouping && typeIsIn("boxX")) || (style.showsBase && !whole))
        failArgument("format");
    std::string digits = whole ? wholeDigits(value.asInteger("format"), style) : realDigits(std::abs(real), style);
    if (typeIsIn("XEFG"))
        digits = changeCase(MarkedText(digits), LetterCase::Upper).view();
    for (std::size_t at = std::min(digits.find_first_not_of("0123456789"), digits.size()); style.grouping && at > 3;)
        digits.insert(at -= 3, 1, style.grouping);

    std::string lead = std::signbit(real) ? "-" : style.sign == '+' ? "+" : style.sign == ' ' ? " " : "";
    if (style.showsBase && typeIsIn("boxX"))
        lead += {'0', style.type};
    const char alignment = style.alignment ? style.alignment : style.fill == "0" ? '=' : '>';
    if (alignment != '=')
        return appendAligned(MarkedText(lead + digits), style.fill, alignment, style.width, out);
    out.append(lead);
    appendAligned(MarkedText(digits), style.fill, '>', style.width - std::min(style.width, lead.size()), out);
}

void appendTextField(const Value& text, const FieldStyle& style, MarkedText& out)
{
    if (!text.is(Kind::String) || (style.type && style.type != 's'))
        text.reject("format");
    const Value end = style.precision ? Value::integer(static_cast<std::int64_t>(*style.precision)) : Value::none();
    const Value shown = style.precision ? sliceOf(text, Value::none(), end, Value::none()) : text;
    appendAligned(shown.asText("format"), style.fill, style.alignment ? style.alignment : '<', style.width, out);
}

Value converted(const Value& value, char conversion)
{
    MarkedText text;
    (conversion == 'r' ? printLiteral : print)(value, text);
    return Value::string(std::move(text));
}

/// A whole number if `name` is one, as in {0} and {list[1]}.
Value fieldKey(std::string_view name)
{
    std::string_view rest = name;
    const auto number = static_cast<std::int64_t>(takeCount(rest));
    return rest.empty() ? Value::integer(number) : Value::string(name);
}

class FieldFormatter {
public:
    explicit FieldFormatter(const Arguments& arguments) : m_arguments(arguments) {}

    MarkedText fill(const MarkedText& pattern)
    {
        const DepthGuard guard(m_depth, mostNesting);
        MarkedText result;
        for (std::size_t at = 0; at < pattern.size(); ++at) {
            const std::string_view rest = pattern.view().substr(at);
            const bool isEscape = rest.starts_with("{{") || rest.starts_with("}}");
            if (isEscape || rest.front() != '{') {
                result.append(pattern, at, 1);
                at += isEscape ? 1 : 0;
                continue;
            }
            std::size_t close = 0;
            for (int open = 1; open > 0; open += rest[close] == '{' ? 1 : -1) {
                close = rest.find_first_of("{}", close + 1);
                if (close == std::string::npos)
                    failArgument("format");
            }
            appendField(rest.substr(1, close - 1), result);
            requireSize(result.size());
            at += close;
        }
        return result;
    }

private:
    static std::string_view takeUpTo(std::string_view& rest, std::string_view ends)
    {
        const std::string_view taken = rest.substr(0, rest.find_first_of(ends));
        rest.remove_prefix(taken.size());
        return taken;
    }

    Value takeValue(std::string_view& rest)
    {
        const std::string_view name = takeUpTo(rest, ".[!:");
        const Value key = name.empty() ? Value::integer(m_nextPosition++) : fieldKey(name);
        const std::size_t position = key.isWhole() ? key.asInteger("format") : std::string::npos;
        if (position >= m_arguments.positional.size() && !findMember(m_arguments.named, name))
            failArgument("format");
        Value value = m_arguments.get(position, name);
        while (const char step = takeOneOf(rest, ".[")) {
            value =
                step == '.' ? attributeOf(value, takeUpTo(rest, ".[!:")) : itemOf(value, fieldKey(takeUpTo(rest, "]")));
            takeOneOf(rest, "]");
        }
        return value;
    }

    void appendField(std::string_view rest, MarkedText& out)
    {
        Value value = takeValue(rest);
        const char conversion = takeOneOf(rest, "!") ? takeOneOf(rest, "rs") : '\0';
        if (!rest.empty() && !takeOneOf(rest, ":"))
            failArgument("format");
        if (conversion || rest.empty())
            value = converted(value, conversion);
        const FieldStyle style = parseFieldStyle(fill(MarkedText(rest)).view());
        (value.isNumber() ? appendNumberField : appendTextField)(value, style, out);
    }

    const Arguments& m_arguments;
    std::int64_t m_nextPosition = 0;
    int m_depth = 0;
};

/// Reads the flags, width, precision and type that follow a %, and writes `value` by them.
void appendPercentField(std::string_view& rest, const Value& value, MarkedText& out)
{
    std::string flags;
    while (const char flag = takeOneOf(rest, "-+ #0"))
        flags += flag;
    const auto has = [&](char flag) { return flags.find(flag) != std::string::npos; };
    FieldStyle style{.alignment = has('-') ? '<' : '>', .showsBase = has('#'), .width = takeCount(rest)};
    if (takeOneOf(rest, "."))
        style.precision = takeCount(rest);
    if (const char conversion = takeOneOf(rest, "sr"))
        return appendTextField(converted(value, conversion), style, out);

    if (has('+') || has(' '))
        style.sign = has('+') ? '+' : ' ';
    if (has('0') && !has('-')) {
        style.fill = "0";
        style.alignment = '=';
    }
    style.type = takeOneOf(rest, "di") ? 'd' : takeOneOf(rest, "oxXeEfFgG");
    if (!style.type)
        failArgument("%");
    const bool truncates = style.type == 'd' && value.is(Kind::Float);
    appendNumberField(truncates ? Value::integer(truncated(value.asReal("%"), "%")) : value, style, out);
}

} // namespace

MarkedText formatFields(const MarkedText& pattern, const Arguments& arguments)
{
    return FieldFormatter(arguments).fill(pattern);
}

MarkedText formatPercent(const MarkedText& pattern, const Value& values)
{
    const List inOrder = values.is(Kind::Tuple) ? values.asList("%") : List{values};
    MarkedText result;
    std::size_t used = 0;
    for (std::string_view rest = pattern.view(); !rest.empty(); requireSize(result.size())) {
        if (!takeOneOf(rest, "%") || rest.starts_with('%')) {
            result.append(pattern, pattern.size() - rest.size(), 1);
            rest.remove_prefix(1);
            continue;
        }
        const Value* value = nullptr;
        if (const std::size_t close = rest.starts_with('(') ? rest.find(')') : std::string::npos; close < rest.size()) {
            value = findMember(values.asMembers("%"), rest.substr(1, close - 1));
            rest.remove_prefix(close + 1);
        } else if (used < inOrder.size()) {
            value = &inOrder[used++];
        }
        if (!value)
            failArgument("%");
        appendPercentField(rest, *value, result);
    }
    if (used < inOrder.size() && !values.is(Kind::Map))
        failArgument("%");
    return result;
}

} // namespace nibble::jinja
