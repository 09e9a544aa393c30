#include "core/text/jinja/builtins.h"
#include "core/text/jinja/operators.h"
#include "core/text/jinja/strings.h"

#include <algorithm>

namespace nibble::jinja {

namespace {

const MarkedText& textOf(const Value& self)
{
    return self.asText("str");
}

template <Side side>
Value stripMethod(const Value& self, const Arguments& arguments)
{
    return Value::string(strip(textOf(self), side, arguments.get(0, "chars")));
}

template <LetterCase wanted>
Value caseMethod(const Value& self, const Arguments&)
{
    return Value::string(changeCase(textOf(self), wanted));
}

template <auto split>
Value splitMethod(const Value& self, const Arguments& arguments)
{
    const std::int64_t limit = arguments.get(1, "maxsplit", Value::integer(-1)).asInteger("split");
    return Value::list(split(textOf(self), arguments.get(0, "sep"), limit));
}

/// The text to look for. Python also takes a range to look in, which must not be ignored.
Value soughtBy(const char* method, const Arguments& arguments)
{
    if (arguments.positional.size() != 1)
        failArgument(method);
    return arguments.positional.front();
}

template <Side side>
Value affixMethod(const Value& self, const Arguments& arguments)
{
    const char* name = side == Side::Left ? "startswith" : "endswith";
    const Value sought = soughtBy(name, arguments);
    const std::string_view text = textOf(self).view();
    return Value::boolean(
        std::ranges::any_of(sought.isList() ? sought.asList(name) : List{sought}, [&](const Value& affix) {
            return side == Side::Left ? text.starts_with(affix.asText(name).view())
                                      : text.ends_with(affix.asText(name).view());
        }));
}

template <Side side>
Value findMethod(const Value& self, const Arguments& arguments)
{
    const Value sought = soughtBy("find", arguments);
    const std::string_view text = textOf(self).view();
    const std::string_view part = sought.asText("find").view();
    const std::size_t at = side == Side::Left ? text.find(part) : text.rfind(part);
    return Value::integer(at == std::string::npos ? -1 : static_cast<std::int64_t>(characterCount(text.substr(0, at))));
}

Value replaceMethod(const Value& self, const Arguments& arguments)
{
    const Value count = arguments.get(2, "count");
    return Value::string(replaceText(textOf(self), arguments.get(0, "old").asText("replace").view(),
                                     arguments.get(1, "new").asText("replace"),
                                     count.isAbsent() ? -1 : count.asInteger("replace")));
}

Value countMethod(const Value& self, const Arguments& arguments)
{
    return Value::integer(std::ssize(splitText(textOf(self), soughtBy("count", arguments), -1)) - 1);
}

Value joinMethod(const Value& self, const Arguments& arguments)
{
    return Value::string(joinText(iterate(arguments.get(0, "iterable")).asList("join"), textOf(self)));
}

Value formatMethod(const Value& self, const Arguments& arguments)
{
    return Value::string(formatFields(textOf(self), arguments));
}

Value getMethod(const Value& self, const Arguments& arguments)
{
    const Value* found = findMember(self.asMembers("get"), arguments.get(0, "key"));
    return found ? *found : arguments.get(1, "default", Value::none());
}

Value valuesMethod(const Value& self, const Arguments&)
{
    List values;
    for (const auto& member : self.asMembers("values"))
        values.push_back(member.second);
    return Value::list(std::move(values));
}

constexpr Builtin stringMethodTable[] = {
    {"capitalize", caseMethod<LetterCase::Capitalized>},
    {"count", countMethod},
    {"endswith", affixMethod<Side::Right>},
    {"find", findMethod<Side::Left>},
    {"format", formatMethod},
    {"join", joinMethod},
    {"lower", caseMethod<LetterCase::Lower>},
    {"lstrip", stripMethod<Side::Left>},
    {"replace", replaceMethod},
    {"rfind", findMethod<Side::Right>},
    {"rsplit", splitMethod<splitTextFromRight>},
    {"rstrip", stripMethod<Side::Right>},
    {"split", splitMethod<splitText>},
    {"splitlines", [](const Value& self, const Arguments&) { return Value::list(splitLines(textOf(self))); }},
    {"startswith", affixMethod<Side::Left>},
    {"strip", stripMethod<Side::Both>},
    {"title", caseMethod<LetterCase::Title>},
    {"upper", caseMethod<LetterCase::Upper>},
};

constexpr Builtin mapMethodTable[] = {
    {"get", getMethod},
    {"items", [](const Value& self, const Arguments&) { return Value::list(pairsOf(self)); }},
    {"keys", [](const Value& self, const Arguments&) { return iterate(self); }},
    {"values", valuesMethod},
};

const Builtin* findMethodOf(const Value& self, std::string_view name)
{
    if (self.is(Kind::String))
        return findBuiltin(stringMethodTable, name);
    return self.is(Kind::Map) ? findBuiltin(mapMethodTable, name) : nullptr;
}

} // namespace

bool hasMethod(const Value& self, std::string_view name)
{
    return findMethodOf(self, name) != nullptr;
}

Value callMethod(const Value& self, std::string_view name, const Arguments& arguments)
{
    const Builtin* method = findMethodOf(self, name);
    if (!method)
        failUnknown(name);
    return method->call(self, arguments);
}

} // namespace nibble::jinja
