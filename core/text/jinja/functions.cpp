#include "core/text/jinja/builtins.h"
#include "core/text/jinja/operators.h"
#include "core/text/jinja/printing.h"

#include <iomanip>
#include <sstream>

namespace nibble::jinja {

namespace {

Value rangeOf(const List& bounds)
{
    if (bounds.empty() || bounds.size() > 3)
        failArgument("range");
    const bool hasStart = bounds.size() > 1;
    const std::int64_t stop = bounds[hasStart ? 1 : 0].asInteger("range");
    const Value step = bounds.size() > 2 ? bounds[2] : Value::integer(1);
    const std::int64_t direction = step.asInteger("range");
    if (direction == 0)
        failArgument("range");
    List numbers;
    Value next = hasStart ? bounds[0] : Value::integer(0);
    while (direction > 0 ? next.asInteger("range") < stop : next.asInteger("range") > stop) {
        requireSize(numbers.size() * sizeof(Value));
        numbers.push_back(next);
        next = calculate("+", next, step);
    }
    return Value::list(std::move(numbers));
}

Members membersFrom(const Arguments& arguments)
{
    const Value given = arguments.get(0, "", Value::list({}));
    Members members = given.isList() ? Members() : given.asMembers("dict");
    for (const Value& pair : given.isList() ? given.asList("dict") : List()) {
        if (pair.asList("dict").size() != 2)
            failArgument("dict");
        setMember(members, pair.asList("dict").front(), pair.asList("dict").back());
    }
    for (const auto& [key, value] : arguments.named)
        setMember(members, key, value);
    return members;
}

/// In English, whatever the user's locale is: that is what the model was trained on.
Value formatTime(const std::tm& time, const MarkedText& format)
{
    MarkedText result;
    for (std::size_t at = 0; at < format.size(); ++at) {
        if (format.view()[at] != '%') {
            result.append(format, at, 1);
            continue;
        }
        const bool unpadded = format.view().substr(++at).starts_with('-');
        const std::string code(format.view().substr(unpadded ? ++at : at, 1));
        if (code == "z" || code == "Z") // Python's clock has no time zone here
            continue;
        if (code.find_first_of("aAbBcCdDeFgGhHIjmMnpRStTuUVwWxXyY%") != 0)
            failArgument("strftime_now");
        std::ostringstream stream;
        stream.imbue(std::locale::classic());
        stream << std::put_time(&time, ('%' + code).c_str());
        const std::string field = stream.str();
        result.append(field.substr(unpadded ? std::min(field.find_first_not_of("0 "), field.size() - 1) : 0));
        requireSize(result.size());
    }
    return Value::string(std::move(result));
}

} // namespace

bool isGlobalFunction(std::string_view name)
{
    return name == "cycler" || name == "dict" || name == "joiner" || name == "namespace" || name == "raise_exception" ||
           name == "range" || name == "strftime_now";
}

Value callGlobalFunction(std::string_view name, const Arguments& arguments, FunctionState& state)
{
    if (name == "cycler")
        return makeCycler(arguments, state);
    if (name == "joiner")
        return makeJoiner(arguments, state);
    if (name == "dict")
        return Value::map(membersFrom(arguments));
    if (name == "namespace")
        return Value::nameSpace(state.namespaces.emplace_back(membersFrom(arguments)));
    if (name == "range")
        return rangeOf(arguments.positional);
    if (name == "strftime_now")
        return formatTime(state.now, arguments.get(0, "format").asText(name));
    throw Error({.cause = {NIBBLE_TR("The chat template refuses this conversation: %1"),
                           toText(arguments.get(0, "message")).view()},
                 .remedy = {NIBBLE_TR("Change the conversation to suit the model, or start a new one.")}});
}

} // namespace nibble::jinja
