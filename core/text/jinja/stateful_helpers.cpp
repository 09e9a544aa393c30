#include "core/text/jinja/builtins.h"

namespace nibble::jinja {

namespace {

/// Stores `value`, and returns what was there before, if anything.
Value exchangeState(const Value& state, std::string_view name, const Value& value)
{
    Value before = Arguments{.named = state.asMembers(name)}.get(0, name);
    setMember(state.asNamespace(name), Value::string(name), value);
    return before;
}

const Value& stateOf(const Value& state, std::string_view name)
{
    return *findMember(state.asMembers(name), name);
}

/// Moves a cycler to `position`, and returns the item that it stood at.
Value moveCycler(const Value& cycler, std::int64_t position)
{
    const List items = stateOf(cycler, "(items)").asList("cycler");
    exchangeState(cycler, "(position)", Value::integer(position % std::ssize(items)));
    return exchangeState(cycler, "current", items[position % items.size()]);
}

Value cycleByIndex(const Value& index, const Arguments& arguments)
{
    if (arguments.positional.empty())
        failArgument("cycle");
    return arguments.positional[index.asInteger("cycle") % arguments.positional.size()];
}

Value hasChanged(const Value& state, const Arguments& arguments)
{
    const Value values = Value::list(arguments.positional);
    return Value::boolean(exchangeState(state, "last", values) != values);
}

Value joinerText(const Value& state, const Arguments&)
{
    return exchangeState(state, "used", Value::boolean(true)).isTrue() ? stateOf(state, "sep") : Value::string("");
}

constexpr Builtin helperTable[] = {
    {"loop.changed", hasChanged},
    {"loop.cycle", cycleByIndex},
    {"joiner", joinerText},
    {"cycler.next",
     [](const Value& cycler, const Arguments&) {
         return moveCycler(cycler, stateOf(cycler, "(position)").asInteger("next") + 1);
     }},
    {"cycler.reset",
     [](const Value& cycler, const Arguments&) {
         moveCycler(cycler, 0);
         return Value::none();
     }},
};

} // namespace

std::span<const Builtin> helperMethods()
{
    return helperTable;
}

Value makeJoiner(const Arguments& arguments, FunctionState& state)
{
    const Value joiner = Value::nameSpace(state.namespaces.emplace_back());
    exchangeState(joiner, "sep", arguments.get(0, "sep", Value::string(", ")));
    return Value::function({.name = "joiner", .self = joiner});
}

Value makeCycler(const Arguments& arguments, FunctionState& state)
{
    if (arguments.positional.empty())
        failArgument("cycler");
    Value cycler = Value::nameSpace(state.namespaces.emplace_back());
    exchangeState(cycler, "(items)", Value::list(arguments.positional));
    exchangeState(cycler, "next", Value::function({.name = "cycler.next", .self = cycler}));
    exchangeState(cycler, "reset", Value::function({.name = "cycler.reset", .self = cycler}));
    moveCycler(cycler, 0);
    return cycler;
}

} // namespace nibble::jinja
