#pragma once
#include "core/text/jinja/value.h"

namespace nibble::jinja {

/// `object.name`: a method, or else a member.
Value attributeOf(const Value& object, std::string_view name);

/// `object[key]`: a member, or else a method.
Value itemOf(const Value& object, const Value& key);

/// `object[start:stop:step]`. A bound that is left out is none.
Value sliceOf(const Value& object, const Value& start, const Value& stop, const Value& step);

} // namespace nibble::jinja
