#pragma once
#include "core/text/jinja/value.h"

#include <ctime>
#include <deque>

namespace nibble::jinja {

/// `value | name(arguments)`
bool isFilter(std::string_view name);
Value applyFilter(std::string_view name, const Value& value, const Arguments& arguments);

/// `value is name(arguments)`
bool passesTest(std::string_view name, const Value& value, const Arguments& arguments);

/// `self.name(arguments)`
bool hasMethod(const Value& self, std::string_view name);
Value callMethod(const Value& self, std::string_view name, const Arguments& arguments);

/// What the global functions keep during one rendering.
struct FunctionState {
    std::tm now{};
    std::deque<Members> namespaces;
};

Value makeJoiner(const Arguments& arguments, FunctionState& state);
Value makeCycler(const Arguments& arguments, FunctionState& state);

bool isGlobalFunction(std::string_view name);
Value callGlobalFunction(std::string_view name, const Arguments& arguments, FunctionState& state);

/// A row in a table of filters or methods.
struct Builtin {
    std::string_view name;
    Value (*call)(const Value&, const Arguments&);
};

/// Null if there is none.
inline const Builtin* findBuiltin(std::span<const Builtin> table, std::string_view name)
{
    for (const Builtin& row : table) {
        if (row.name == name)
            return &row;
    }
    return nullptr;
}

std::span<const Builtin> sequenceFilters();
std::span<const Builtin> textFilters();
std::span<const Builtin> stringMethods();
/// What a loop, a joiner and a cycler can do. No template can spell these names as a method's.
std::span<const Builtin> helperMethods();

} // namespace nibble::jinja
