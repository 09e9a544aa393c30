#pragma once
#include "core/text/jinja/value.h"

/// Python's string operations. Each byte of a result keeps the mark of the byte that it came from.
namespace nibble::jinja {

enum class Side { Left, Right, Both };
enum class LetterCase { Lower, Upper, Capitalized, Title, Swapped };

std::size_t characterCount(std::string_view text);
List charactersOf(const MarkedText& text);

/// Removes whitespace if `characters` is none or undefined.
MarkedText strip(const MarkedText& text, Side side, const Value& characters = {});

/// Splits at runs of whitespace if `separator` is none or undefined. A negative `limit` is none.
List splitText(const MarkedText& text, const Value& separator, std::int64_t limit);
List splitTextFromRight(const MarkedText& text, const Value& separator, std::int64_t limit);
List splitLines(const MarkedText& text, bool keepsEnds = false);

MarkedText joinText(const List& items, const MarkedText& separator);
MarkedText replaceText(const MarkedText& text, std::string_view from, const MarkedText& to, std::int64_t limit);
MarkedText changeCase(const MarkedText& text, LetterCase wanted);

/// With `fill` that many times before it and after it.
MarkedText padded(const MarkedText& text, const MarkedText& fill, std::size_t before, std::size_t after);

} // namespace nibble::jinja
