#include "core/text/jinja/access.h"
#include "core/text/jinja/builtins.h"
#include "core/text/jinja/formatting.h"
#include "core/text/jinja/operators.h"
#include "core/text/jinja/printing.h"
#include "core/text/jinja/strings.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace nibble::jinja {

namespace {

Value defaultFilter(const Value& value, const Arguments& arguments)
{
    const bool replaces = value.is(Kind::Undefined) || (arguments.get(1, "boolean").isTrue() && !value.isTrue());
    return replaces ? arguments.get(0, "default_value", Value::string("")) : value;
}

Value stringFilter(const Value& value, const Arguments&)
{
    return value.is(Kind::String) ? value : Value::string(toText(value));
}

std::optional<double> numberIn(const Value& value)
{
    if (value.isNumber() || value.is(Kind::Undefined))
        return value.asReal("float");
    if (!value.is(Kind::String))
        return std::nullopt;
    const MarkedText text = strip(value.asText("float"), Side::Both);
    const std::string_view digits = text.view().substr(text.view().starts_with('+') ? 1 : 0);
    double number = 0;
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return fault == std::errc() && end == digits.data() + digits.size() ? std::optional(number) : std::nullopt;
}

/// Takes the prefix of its base, as in 0x1F.
std::optional<std::int64_t> wholeNumberIn(const MarkedText& spelled, std::int64_t base)
{
    if (base < 2 || base > 36)
        failArgument("int");
    std::string digits(changeCase(strip(spelled, Side::Both), LetterCase::Lower).view());
    const std::size_t start = digits.starts_with('-') ? 1 : 0;
    if (digits.compare(start, 2, base == 16 ? "0x" : base == 8 ? "0o" : base == 2 ? "0b" : "00") == 0)
        digits.erase(start, 2);
    std::int64_t number = 0;
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
    return fault == std::errc() && end == digits.data() + digits.size() ? std::optional(number) : std::nullopt;
}

Value intFilter(const Value& value, const Arguments& arguments)
{
    if (value.isWhole())
        return Value::integer(value.asInteger("int"));
    const std::int64_t base = arguments.get(1, "base", Value::integer(10)).asInteger("int");
    if (const auto whole = value.is(Kind::String) ? wholeNumberIn(value.asText("int"), base) : std::nullopt)
        return Value::integer(*whole);
    const auto number = numberIn(value);
    return number ? Value::integer(truncated(*number, "int")) : arguments.get(0, "default", Value::integer(0));
}

Value floatFilter(const Value& value, const Arguments& arguments)
{
    const auto number = numberIn(value);
    return number ? Value::real(*number) : arguments.get(0, "default", Value::real(0));
}

Value absFilter(const Value& value, const Arguments&)
{
    return calculate("*", value, Value::integer(value.asReal("abs") < 0 ? -1 : 1));
}

/// A width in spaces, or the indent itself.
MarkedText indentOf(const Value& width)
{
    return toText(width.is(Kind::String) ? width : calculate("*", Value::string(" "), width));
}

Value indentFilter(const Value& value, const Arguments& arguments)
{
    const MarkedText indent = indentOf(arguments.get(0, "width", Value::integer(4)));
    const bool blankToo = arguments.get(2, "blank").isTrue();
    MarkedText text = value.asText("indent");
    text.append("\n");
    const List lines = splitLines(text);
    MarkedText result = arguments.get(1, "first").isTrue() ? indent : MarkedText();
    for (const Value& line : lines) {
        if (&line != lines.data()) {
            result.append("\n");
            if (blankToo || line.isTrue())
                result.append(indent);
        }
        print(line, result);
    }
    return Value::string(std::move(result));
}

/// The arguments are those of transformers' filter, not Jinja's.
Value tojsonFilter(const Value& value, const Arguments& arguments)
{
    JsonStyle style{.asciiOnly = arguments.get(0, "ensure_ascii").isTrue(),
                    .sortsKeys = arguments.get(3, "sort_keys").isTrue()};
    if (const Value indent = arguments.get(1, "indent"); !indent.isAbsent()) {
        style.indent = indentOf(indent).view();
        style.itemSeparator = ",";
    }
    if (const Value separators = arguments.get(2, "separators"); !separators.isAbsent()) {
        const List& both = separators.asList("tojson");
        if (both.size() != 2)
            failArgument("tojson");
        style.itemSeparator = both.front().asText("tojson").view();
        style.keySeparator = both.back().asText("tojson").view();
    }
    MarkedText text;
    printJson(value, style, text);
    return Value::string(std::move(text));
}

Value roundFilter(const Value& value, const Arguments& arguments)
{
    const std::int64_t digits =
        std::clamp<std::int64_t>(arguments.get(0, "precision", Value::integer(0)).asInteger("round"), -300, 300);
    const Value method = arguments.get(1, "method", Value::string("common"));
    const double number = value.asReal("round");
    const double scale = std::pow(10.0, digits);
    if (method == Value::string("ceil") || method == Value::string("floor"))
        return Value::real((method == Value::string("ceil") ? std::ceil(number * scale) : std::floor(number * scale)) /
                           scale);
    if (method != Value::string("common"))
        failArgument("round");
    if (digits >= 0) { // in decimal, since scaling would round once more
        const MarkedText pattern("%." + std::to_string(digits) + "f");
        return value.isWhole() ? value : floatFilter(Value::string(formatPercent(pattern, value)), {});
    }
    const double unit = std::pow(10.0, -digits);
    const double rounded = std::nearbyint(number / unit) * unit;
    return value.isWhole() ? Value::integer(truncated(rounded, "round")) : Value::real(rounded);
}

/// Unlike a dot, this never gives a map's member.
Value attrFilter(const Value& value, const Arguments& arguments)
{
    const Value name = arguments.get(0, "name");
    const std::string_view spelling = name.asText("attr").view();
    return value.is(Kind::Map) && !hasMethod(value, spelling) ? Value::undefined(spelling)
                                                              : attributeOf(value, spelling);
}

constexpr Builtin scalarFilterTable[] = {
    {"abs", absFilter},     {"attr", attrFilter},     {"d", defaultFilter},     {"default", defaultFilter},
    {"float", floatFilter}, {"indent", indentFilter}, {"int", intFilter},       {"round", roundFilter},
    {"safe", stringFilter}, {"string", stringFilter}, {"tojson", tojsonFilter},
};

const Builtin* findFilter(std::string_view name)
{
    for (const auto table : {std::span<const Builtin>(scalarFilterTable), textFilters(), sequenceFilters()}) {
        if (const Builtin* filter = findBuiltin(table, name))
            return filter;
    }
    return nullptr;
}

} // namespace

bool isFilter(std::string_view name)
{
    return findFilter(name) != nullptr;
}

Value applyFilter(std::string_view name, const Value& value, const Arguments& arguments)
{
    const Builtin* filter = findFilter(name);
    if (!filter)
        failUnknown(name);
    return filter->call(value, arguments);
}

} // namespace nibble::jinja
