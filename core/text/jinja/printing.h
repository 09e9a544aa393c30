#pragma once
#include "core/text/jinja/value.h"

namespace nibble::jinja {

/// Appends Python's str().
void print(const Value& value, MarkedText& out);
MarkedText toText(const Value& value);

/// Appends Python's repr().
void printLiteral(const Value& value, MarkedText& out);

/// The options of Python's json.dumps().
struct JsonStyle {
    std::optional<std::string> indent;
    std::string itemSeparator = ", ";
    std::string keySeparator = ": ";
    bool asciiOnly = false;
    bool sortsKeys = false;
};

void printJson(const Value& value, const JsonStyle& style, MarkedText& out, int level = 0);

} // namespace nibble::jinja
