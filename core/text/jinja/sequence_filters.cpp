#include "core/text/jinja/access.h"
#include "core/text/jinja/builtins.h"
#include "core/text/jinja/operators.h"
#include "core/text/jinja/printing.h"
#include "core/text/jinja/strings.h"

#include <algorithm>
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

/// Follows `path`, such as "function.name" or 0, from each item. `fallback` replaces what is undefined on the way.
List attributesOf(List items, const Value& path, const Value& fallback = {})
{
    if (path.isAbsent())
        return items;
    for (const Value& step : splitText(toText(path), Value::string("."), -1)) {
        const Value key = applyFilter("int", step, {.positional = {step}});
        for (Value& item : items) {
            item = itemOf(item, key);
            if (item.is(Kind::Undefined) && !fallback.isAbsent())
                item = fallback;
        }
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
    if (value.is(Kind::Map) && attributeOf(value, "cycle").is(Kind::Function)) // the variable of a loop
        return attributeOf(value, "length");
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
    if (arguments.positional.empty()) {
        const Value path = arguments.get(byNameOnly, "attribute");
        if (path.isAbsent())
            failArgument("map");
        return Value::list(attributesOf(itemsIn(value), path, arguments.get(byNameOnly, "default")));
    }

    // Each call of a filter that maps again nests one level deeper on the stack.
    requireDepth(static_cast<int>(arguments.positional.size()), mostNesting);
    const Value& filter = arguments.positional.front();
    const Arguments rest = argumentsFrom(arguments, 1);
    List items = itemsIn(value);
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
    const Value attribute = arguments.get(2, "attribute");
    List paths = attribute.is(Kind::String) ? splitText(toText(attribute), Value::string(","), -1) : List{attribute};
    requireSize(paths.size() * value.weight());
    List items = itemsIn(value);
    std::reverse(paths.begin(), paths.end()); // a stable sort by each, the most important last
    for (const Value& path : paths)
        items = sortedBy(items, comparisonKeys(items, arguments.get(1, "case_sensitive"), path),
                         arguments.get(0, "reverse").isTrue());
    return Value::list(std::move(items));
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

Value groupbyFilter(const Value& value, const Arguments& arguments)
{
    const List items = itemsIn(value);
    const List names = attributesOf(items, arguments.get(0, "attribute"), arguments.get(1, "default"));
    List positions;
    while (positions.size() < items.size())
        positions.push_back(Value::integer(std::ssize(positions)));
    const List keys = comparisonKeys(names, arguments.get(2, "case_sensitive"), {});
    positions = sortedBy(positions, keys, false);
    const auto positionAt = [&](std::size_t rank) { return positions[rank].asInteger("groupby"); };
    List groups;
    for (std::size_t rank = 0; rank < positions.size();) {
        const std::int64_t first = positionAt(rank);
        List members;
        do {
            members.push_back(items[positionAt(rank++)]);
        } while (rank < positions.size() && keys[positionAt(rank)] == keys[first]);
        groups.push_back(Value::list({names[first], Value::list(std::move(members))}, Kind::Tuple));
    }
    return Value::list(std::move(groups));
}

std::size_t positiveCount(const Value& count, std::string_view filter)
{
    const std::int64_t number = count.asInteger(filter);
    if (number < 1)
        failArgument(filter);
    requireSize(std::min<std::size_t>(number, mostValueBytes) * sizeof(Value));
    return number;
}

Value rowOf(std::span<const Value> items, std::size_t fullSize, const Value& filler)
{
    List row(items.begin(), items.end());
    if (!filler.isAbsent())
        row.resize(fullSize, filler);
    return Value::list(std::move(row));
}

Value batchFilter(const Value& value, const Arguments& arguments)
{
    const List items = itemsIn(value);
    const std::size_t size = positiveCount(arguments.get(0, "linecount"), "batch");
    List rows;
    for (std::size_t at = 0; at < items.size(); at += size)
        rows.push_back(rowOf({&items[at], std::min(size, items.size() - at)}, size, arguments.get(1, "fill_with")));
    return Value::list(std::move(rows));
}

Value sliceFilter(const Value& value, const Arguments& arguments)
{
    const List items = itemsIn(value);
    const std::size_t count = positiveCount(arguments.get(0, "slices"), "slice");
    const std::size_t shortest = items.size() / count;
    List rows;
    for (std::span<const Value> rest = items; rows.size() < count;) {
        const std::size_t size = shortest + (rows.size() < items.size() % count ? 1 : 0);
        rows.push_back(rowOf(rest.first(size), shortest + 1, arguments.get(1, "fill_with")));
        rest = rest.subspan(size);
    }
    return Value::list(std::move(rows));
}

constexpr Builtin sequenceFilterTable[] = {
    {"batch", batchFilter},
    {"count", lengthFilter},
    {"dictsort", dictsortFilter},
    {"first", endFilter<0>},
    {"groupby", groupbyFilter},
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
    {"slice", sliceFilter},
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
