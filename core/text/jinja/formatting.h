#pragma once
#include "core/text/jinja/value.h"

/// Python's two ways of filling values into a pattern.
namespace nibble::jinja {

/// `str.format`, with fields such as {}, {0.name}, {name!r} and {:>8.2f}.
MarkedText formatFields(const MarkedText& pattern, const Arguments& arguments);

/// The % operator. `values` is a tuple, a map for fields such as %(name)s, or one value.
MarkedText formatPercent(const MarkedText& pattern, const Value& values);

} // namespace nibble::jinja
