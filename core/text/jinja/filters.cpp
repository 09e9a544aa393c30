#include "core/text/jinja/builtins.h"
#include "core/text/jinja/operators.h"
#include "core/text/jinja/printing.h"
#include "core/text/jinja/strings.h"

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

Value intFilter(const Value& value, const Arguments& arguments)
{
    if (value.isWhole())
        return Value::integer(value.asInteger("int"));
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

Value replaceFilter(const Value& value, const Arguments& arguments)
{
    const List texts{stringFilter(arguments.get(0, "old"), {}), stringFilter(arguments.get(1, "new"), {}),
                     arguments.get(2, "count")};
    return callMethod(stringFilter(value, {}), "replace", {.positional = texts});
}

Value formatFilter(const Value& value, const Arguments& arguments)
{
    return Value::string(formatPercent(toText(value), arguments.positional));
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

constexpr Builtin scalarFilterTable[] = {
    {"abs", absFilter},
    {"capitalize", caseFilter<LetterCase::Capitalized>},
    {"d", defaultFilter},
    {"default", defaultFilter},
    {"float", floatFilter},
    {"format", formatFilter},
    {"indent", indentFilter},
    {"int", intFilter},
    {"lower", caseFilter<LetterCase::Lower>},
    {"replace", replaceFilter},
    {"safe", stringFilter},
    {"string", stringFilter},
    {"title", titleFilter},
    {"tojson", tojsonFilter},
    {"trim", trimFilter},
    {"upper", caseFilter<LetterCase::Upper>},
};

} // namespace

Value applyFilter(std::string_view name, const Value& value, const Arguments& arguments)
{
    for (const std::span<const Builtin> table : {std::span<const Builtin>(scalarFilterTable), sequenceFilters()}) {
        if (const Builtin* filter = findBuiltin(table, name))
            return filter->call(value, arguments);
    }
    failUnknown(name);
}

} // namespace nibble::jinja
