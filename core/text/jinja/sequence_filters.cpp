#include "core/text/jinja/access.h"
#include "core/text/jinja/builtins.h"
#include "core/text/jinja/operators.h"
#include "core/text/jinja/printing.h"
#include "core/text/jinja/strings.h"

#include <unordered_set>

namespace nibble::jinja {

namespace {

constexpr std::size_t byNameOnly = std::string::npos;

List itemsIn(const Value& value)
{
    return iterate(value).asList("for");
}

Arguments argumentsFrom(const Arguments& arguments, std::size_t first)
{
    return {List(arguments.positional.begin() + static_cast<std::ptrdiff_t>(first), arguments.positional.end()),
            arguments.named};
}

/// Follows `path`, such as "function.name" or 0, from each item.
List attributesOf(List items, const Value& path)
{
    if (path.isAbsent())
        return items;
    for (const Value& step : splitText(toText(path), Value::string("."), -1)) {
        const Value key = applyFilter("int", step, {.positional = {step}});
        for (Value& item : items)
            item = itemOf(item, key);
    }
    return items;
}

/// What to order or compare the items by.
List comparisonKeys(const List& items, const Value& caseSensitive, const Value& path)
{
    List keys = attributesOf(items, path);
    for (Value& key : keys) {
        if (key.is(Kind::String) && !caseSensitive.isTrue())
            key = applyFilter("lower", key, {});
    }
    return keys;
}

Value lengthFilter(const Value& value, const Arguments&)
{
    if (value.is(Kind::String))
        return Value::integer(static_cast<std::int64_t>(characterCount(value.asText("length").view())));
    if (value.is(Kind::Undefined))
        return Value::integer(0);
    return Value::integer(value.isList() ? std::ssize(value.asList("length")) : std::ssize(value.asMembers("length")));
}

template <int index>
Value endFilter(const Value& value, const Arguments&)
{
    return itemOf(value.is(Kind::String) ? value : iterate(value), Value::integer(index));
}

Value reverseFilter(const Value& value, const Arguments&)
{
    return sliceOf(value.is(Kind::String) ? value : Value::list(itemsIn(value)), Value::none(), Value::none(),
                   Value::integer(-1));
}

Value itemsFilter(const Value& value, const Arguments&)
{
    return Value::list(value.is(Kind::Undefined) ? List() : pairsOf(value));
}

Value joinFilter(const Value& value, const Arguments& arguments)
{
    return Value::string(
        joinText(attributesOf(itemsIn(value), arguments.get(1, "attribute")), toText(arguments.get(0, "d"))));
}

Value mapFilter(const Value& value, const Arguments& arguments)
{
    if (!value.isTrue())
        return Value::list({});
    const bool byAttribute = arguments.positional.empty();
    const Value path = byAttribute ? arguments.get(byNameOnly, "attribute") : Value();
    if (byAttribute && path.isAbsent())
        failArgument("map");

    // Each call of a filter that maps again nests one level deeper on the stack.
    requireDepth(static_cast<int>(arguments.positional.size()), mostNesting);
    const Value filter = arguments.get(0, "", Value::string("default"));
    const Arguments rest =
        byAttribute ? Arguments{{arguments.get(byNameOnly, "default")}} : argumentsFrom(arguments, 1);
    List items = attributesOf(itemsIn(value), path);
    std::size_t weight = 0;
    for (Value& item : items) {
        item = applyFilter(filter.asText("map").view(), item, rest);
        weight += item.weight();
        requireSize(weight);
    }
    return Value::list(std::move(items));
}

/// select, reject, selectattr and rejectattr.
template <bool keepsPassing, bool byAttribute>
Value selectFilter(const Value& value, const Arguments& arguments)
{
    constexpr std::size_t testAt = byAttribute ? 1 : 0;
    if (arguments.positional.size() < testAt)
        failArgument("selectattr");
    const List items = value.isTrue() ? itemsIn(value) : List();
    const List subjects = attributesOf(items, byAttribute ? arguments.positional.front() : Value());
    const bool hasTest = arguments.positional.size() > testAt;
    const Arguments rest = hasTest ? argumentsFrom(arguments, testAt + 1) : Arguments();
    List kept;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const Value& subject = subjects[index];
        const bool passes = hasTest ? passesTest(arguments.positional[testAt].asText("select").view(), subject, rest)
                                    : subject.isTrue();
        if (passes == keepsPassing)
            kept.push_back(items[index]);
    }
    return Value::list(std::move(kept));
}

Value sortFilter(const Value& value, const Arguments& arguments)
{
    const List items = itemsIn(value);
    const List keys = comparisonKeys(items, arguments.get(1, "case_sensitive"), arguments.get(2, "attribute"));
    return Value::list(sortedBy(items, keys, arguments.get(0, "reverse").isTrue()));
}

Value dictsortFilter(const Value& value, const Arguments& arguments)
{
    const Value column = Value::integer(arguments.get(1, "by") == Value::string("value") ? 1 : 0);
    return sortFilter(Value::list(pairsOf(value)),
                      {{arguments.get(2, "reverse"), arguments.get(0, "case_sensitive"), column}});
}

template <bool largest>
Value extremeFilter(const Value& value, const Arguments& arguments)
{
    const Arguments order{{Value::boolean(largest), arguments.get(0, "case_sensitive"), arguments.get(1, "attribute")}};
    return itemOf(sortFilter(value, order), Value::integer(0));
}

Value uniqueFilter(const Value& value, const Arguments& arguments)
{
    const List items = itemsIn(value);
    const List keys = comparisonKeys(items, arguments.get(0, "case_sensitive"), arguments.get(1, "attribute"));
    std::unordered_set<std::string> seen;
    List kept;
    for (std::size_t index = 0; index < items.size(); ++index) {
        MarkedText spelling; // as a float, so that 1, 1.0 and true are one key
        printLiteral(keys[index].isNumber() ? Value::real(keys[index].asReal("unique")) : keys[index], spelling);
        if (seen.emplace(spelling.view()).second)
            kept.push_back(items[index]);
    }
    return Value::list(std::move(kept));
}

Value sumFilter(const Value& value, const Arguments& arguments)
{
    Value sum = arguments.get(1, "start", Value::integer(0));
    std::size_t copied = 0; // adding up lists copies the sum each time
    for (const Value& item : attributesOf(itemsIn(value), arguments.get(0, "attribute"))) {
        sum = calculate("+", sum, item);
        copied += sum.weight();
        requireSize(copied);
    }
    return sum;
}

constexpr Builtin sequenceFilterTable[] = {
    {"count", lengthFilter},
    {"dictsort", dictsortFilter},
    {"first", endFilter<0>},
    {"items", itemsFilter},
    {"join", joinFilter},
    {"last", endFilter<-1>},
    {"length", lengthFilter},
    {"list", [](const Value& value, const Arguments&) { return Value::list(itemsIn(value)); }},
    {"map", mapFilter},
    {"max", extremeFilter<true>},
    {"min", extremeFilter<false>},
    {"reject", selectFilter<false, false>},
    {"rejectattr", selectFilter<false, true>},
    {"reverse", reverseFilter},
    {"select", selectFilter<true, false>},
    {"selectattr", selectFilter<true, true>},
    {"sort", sortFilter},
    {"sum", sumFilter},
    {"unique", uniqueFilter},
};

} // namespace

std::span<const Builtin> sequenceFilters()
{
    return sequenceFilterTable;
}

} // namespace nibble::jinja
