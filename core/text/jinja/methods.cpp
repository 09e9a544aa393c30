#include "core/text/jinja/builtins.h"
#include "core/text/jinja/operators.h"

#include <algorithm>

namespace nibble::jinja {

namespace {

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

Value copyMethod(const Value& self, const Arguments&)
{
    return self;
}

Value countItemsMethod(const Value& self, const Arguments& arguments)
{
    return Value::integer(std::ranges::count(self.asList("count"), arguments.get(0, "")));
}

Value indexOfItemMethod(const Value& self, const Arguments& arguments)
{
    const List& items = self.asList("index");
    const auto found = std::ranges::find(items, arguments.get(0, ""));
    if (found == items.end() || arguments.positional.size() != 1)
        failArgument("index");
    return Value::integer(found - items.begin());
}

constexpr Builtin listMethodTable[] = {{"copy", copyMethod}, {"count", countItemsMethod}, {"index", indexOfItemMethod}};

constexpr Builtin mapMethodTable[] = {
    {"copy", copyMethod},
    {"get", getMethod},
    {"items", [](const Value& self, const Arguments&) { return Value::list(pairsOf(self)); }},
    {"keys", [](const Value& self, const Arguments&) { return iterate(self); }},
    {"values", valuesMethod},
};

const Builtin* findMethodOf(const Value& self, std::string_view name)
{
    if (self.is(Kind::String))
        return findBuiltin(stringMethods(), name);
    if (self.isList())
        return findBuiltin(listMethodTable, name);
    return self.is(Kind::Map) ? findBuiltin(mapMethodTable, name) : nullptr;
}

} // namespace

bool hasMethod(const Value& self, std::string_view name)
{
    return findMethodOf(self, name) != nullptr;
}

Value callMethod(const Value& self, std::string_view name, const Arguments& arguments)
{
    const Builtin* method = hasMethod(self, name) ? findMethodOf(self, name) : findBuiltin(helperMethods(), name);
    if (!method)
        failUnknown(name);
    return method->call(self, arguments);
}

} // namespace nibble::jinja
