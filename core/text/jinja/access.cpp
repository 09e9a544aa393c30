#include "core/text/jinja/access.h"

#include "core/base/unicode.h"
#include "core/text/jinja/builtins.h"
#include "core/text/jinja/printing.h"
#include "core/text/jinja/strings.h"

#include <algorithm>

namespace nibble::jinja {

namespace {

bool hasMembers(const Value& object)
{
    return object.is(Kind::Map) || object.is(Kind::Namespace);
}

/// Where each character starts, and then the size.
std::vector<std::size_t> characterOffsets(std::string_view text)
{
    std::vector<std::size_t> offsets{0};
    while (offsets.back() < text.size())
        offsets.push_back(offsets.back() + firstCharacter(text.substr(offsets.back())).size);
    return offsets;
}

std::int64_t indexableLength(const Value& object)
{
    return static_cast<std::int64_t>(object.isList() ? object.asList("[]").size()
                                                     : characterCount(object.asText("[]").view()));
}

Value pick(const Value& object, std::int64_t from, std::int64_t to, std::int64_t step)
{
    const auto isInside = [&](std::int64_t at) { return step > 0 ? at < to : at > to; };
    if (object.isList()) {
        List items;
        for (std::int64_t at = from; isInside(at); at += step)
            items.push_back(object.asList("[]")[at]);
        return Value::list(std::move(items), object.kind());
    }
    const MarkedText& text = object.asText("[]");
    const std::vector<std::size_t> offsets = characterOffsets(text.view());
    MarkedText picked;
    for (std::int64_t at = from; isInside(at); at += step)
        picked.append(text, offsets[at], offsets[at + 1] - offsets[at]);
    return Value::string(std::move(picked));
}

} // namespace

Value attributeOf(const Value& object, std::string_view name)
{
    if (object.is(Kind::Undefined))
        object.reject(name);
    if (hasMethod(object, name))
        return Value::function({.name = std::string(name), .self = object});
    if (object.is(Kind::Tuple) && object.asList(name).size() == 2 && (name == "grouper" || name == "list"))
        return object.asList(name)[name == "list" ? 1 : 0]; // of a group that groupby made
    const Value* member = hasMembers(object) ? findMember(object.asMembers(name), name) : nullptr;
    return member ? *member : Value::undefined(name);
}

Value itemOf(const Value& object, const Value& key)
{
    if (object.is(Kind::Undefined))
        object.reject("[]");
    if (const Value* member = hasMembers(object) ? findMember(object.asMembers("[]"), key) : nullptr)
        return *member;
    if (key.is(Kind::String))
        return attributeOf(object, key.asText("[]").view());
    if (key.isWhole() && (object.isList() || object.is(Kind::String))) {
        const std::int64_t length = indexableLength(object);
        const std::int64_t at = key.asInteger("[]") + (key.asInteger("[]") < 0 ? length : 0);
        if (at >= 0 && at < length)
            return object.isList() ? object.asList("[]")[at] : pick(object, at, at + 1, 1);
    }
    return Value::undefined(std::string("[").append(toText(key).view()).append("]"));
}

Value sliceOf(const Value& object, const Value& start, const Value& stop, const Value& step)
{
    if (object.is(Kind::None))
        return Value::undefined("[:]");
    const std::int64_t length = indexableLength(object);
    const std::int64_t stride = step.is(Kind::None) ? 1 : std::clamp(step.asInteger("[:]"), -length - 1, length + 1);
    if (stride == 0)
        failArgument("[:]");
    const std::int64_t lowest = stride > 0 ? 0 : -1;
    const std::int64_t highest = lowest + length;
    const auto bound = [&](const Value& given, std::int64_t fallback) {
        if (given.is(Kind::None))
            return fallback;
        const std::int64_t at = given.asInteger("[:]");
        return std::clamp(at < 0 ? at + length : at, lowest, highest);
    };
    return pick(object, bound(start, stride > 0 ? lowest : highest), bound(stop, stride > 0 ? highest : lowest),
                stride);
}

} // namespace nibble::jinja
