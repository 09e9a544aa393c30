#include "core/text/jinja/builtins.h"
#include "core/text/jinja/operators.h"

namespace nibble::jinja {

namespace {

constexpr std::pair<std::string_view, Kind> kindTests[] = {
    {"boolean", Kind::Boolean}, {"callable", Kind::Function}, {"float", Kind::Float},   {"integer", Kind::Integer},
    {"mapping", Kind::Map},     {"none", Kind::None},         {"string", Kind::String}, {"undefined", Kind::Undefined},
};

/// Each can also be named by its sign.
constexpr std::pair<std::string_view, std::string_view> comparisonTests[] = {
    {"eq", "=="},         {"equalto", "=="}, {"ne", "!="}, {"lt", "<"},  {"lessthan", "<"},
    {"greaterthan", ">"}, {"gt", ">"},       {"le", "<="}, {"ge", ">="}, {"in", "in"},
};

} // namespace

bool passesTest(std::string_view name, const Value& value, const Arguments& arguments)
{
    const Value other = arguments.get(0, "other");
    for (const auto& [test, kind] : kindTests) {
        if (name == test)
            return value.is(kind);
    }
    for (const auto& [test, sign] : comparisonTests) {
        if (name == test || name == sign)
            return compare(sign, value, other);
    }
    if (name == "defined")
        return !value.is(Kind::Undefined);
    if (name == "number")
        return value.isNumber();
    if (name == "true" || name == "false")
        return value.is(Kind::Boolean) && value.isTrue() == (name == "true");
    if (name == "iterable" || name == "sequence")
        return value.isList() || value.is(Kind::String) || value.is(Kind::Map) || value.is(Kind::Undefined);
    if (name == "sameas")
        return value.kind() == other.kind() && value == other;
    if (name == "even" || name == "odd")
        return calculate("%", value, Value::integer(2)) == Value::integer(name == "odd" ? 1 : 0);
    if (name == "divisibleby")
        return !calculate("%", value, arguments.get(0, "num")).isTrue();
    if (name == "lower" || name == "upper")
        return callMethod(applyFilter("string", value, {}), name == "lower" ? "islower" : "isupper", {}).isTrue();
    if (name == "filter")
        return value.is(Kind::String) && isFilter(value.asText(name).view());
    failUnknown(name);
}

} // namespace nibble::jinja
