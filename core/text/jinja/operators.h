#pragma once
#include "core/text/jinja/value.h"

namespace nibble::jinja {

/// One of + - * / // % ** ~.
Value calculate(std::string_view sign, const Value& left, const Value& right);

/// One of == != < <= > >= in, and "not in".
bool compare(std::string_view sign, const Value& left, const Value& right);

/// Throws if `number` is beyond 64 bits. Python's integers have no such limit.
std::int64_t truncated(double number, std::string_view operation);

/// What a for loop goes through, as a list.
Value iterate(const Value& value);

/// A map's (key, value) tuples.
List pairsOf(const Value& map);

/// Stable. `keys` has one entry for each item.
List sortedBy(const List& items, const List& keys, bool descending);

} // namespace nibble::jinja
