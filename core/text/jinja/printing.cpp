#include "core/text/jinja/printing.h"

#include "core/base/unicode.h"
#include "core/text/jinja/operators.h"

#include <utf8proc.h>

#include <charconv>
#include <cmath>

namespace nibble::jinja {

namespace {

std::string realText(double number)
{
    if (std::isnan(number))
        return "nan";
    const double size = std::abs(number);
    const bool fixed = size == 0 || (size >= 1e-4 && size < 1e16);
    char digits[40];
    const auto format = fixed ? std::chars_format::fixed : std::chars_format::scientific;
    const std::string text(digits, std::to_chars(digits, std::end(digits), number, format).ptr);
    return fixed && text.find('.') == std::string::npos ? text + ".0" : text;
}

std::string hexEscape(char letter, int digits, char32_t code)
{
    std::string text{'\\', letter};
    while (digits-- > 0)
        text += "0123456789abcdef"[code >> (4 * digits) & 0xFU];
    return text;
}

std::string escapeForPython(char32_t code)
{
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
    if (code == ' ' || (category != UTF8PROC_CATEGORY_CN && category < UTF8PROC_CATEGORY_ZS))
        return toUtf8(code);
    return code < 0x100 ? hexEscape('x', 2, code) : code < 0x10000 ? hexEscape('u', 4, code) : hexEscape('U', 8, code);
}

std::string escapeForJson(char32_t code)
{
    if (code == '\b' || code == '\f')
        return code == '\b' ? "\\b" : "\\f";
    return code < 0x20 ? hexEscape('u', 4, code) : toUtf8(code);
}

std::string escapeForAsciiJson(char32_t code)
{
    if (code >= 0x10000)
        return hexEscape('u', 4, 0xD7C0 + (code >> 10)) + hexEscape('u', 4, 0xDC00 + (code & 0x3FFU));
    return code >= 0x7F ? hexEscape('u', 4, code) : escapeForJson(code);
}

void printQuoted(const MarkedText& text, char quote, std::string (*escapeOther)(char32_t), MarkedText& out)
{
    const std::u32string escaped{U'\n', U'\r', U'\t', U'\\', static_cast<char32_t>(quote)};
    const std::string letters{'n', 'r', 't', '\\', quote};
    out.append(std::string(1, quote));
    for (std::size_t at = 0; at < text.size();) {
        const Utf8Character next = firstCharacter(text.view().substr(at));
        const std::size_t common = escaped.find(next.code);
        out.append(common == std::u32string::npos ? escapeOther(next.code) : std::string{'\\', letters[common]},
                   text.anyPlain(at, next.size));
        at += next.size;
    }
    out.append(std::string(1, quote));
}

void printListLiteral(const Value& value, MarkedText& out)
{
    const List& items = value.asList("string");
    const bool isTuple = value.is(Kind::Tuple);
    out.append(isTuple ? "(" : "[");
    for (const Value& item : items) {
        out.append(&item == items.data() ? "" : ", ");
        printLiteral(item, out);
    }
    out.append(!isTuple ? "]" : items.size() == 1 ? ",)" : ")");
}

void printMapLiteral(const Members& members, MarkedText& out)
{
    out.append("{");
    for (const auto& member : members) {
        out.append(&member == members.data() ? "" : ", ");
        printLiteral(member.first, out);
        out.append(": ");
        printLiteral(member.second, out);
    }
    out.append("}");
}

void startJsonLine(const JsonStyle& style, int level, MarkedText& out)
{
    if (!style.indent)
        return;
    requireSize(out.size() + level * style.indent->size());
    out.append("\n");
    while (level-- > 0)
        out.append(*style.indent);
}

void printJsonKey(const Value& key, const JsonStyle& style, MarkedText& out)
{
    MarkedText spelled;
    if (!key.is(Kind::String))
        printJson(key, style, spelled);
    printJson(key.is(Kind::String) ? key : Value::string(spelled), style, out);
    out.append(style.keySeparator);
}

void printJsonContainer(const Value& value, const JsonStyle& style, MarkedText& out, int level)
{
    const bool isMap = value.is(Kind::Map);
    List entries = isMap ? pairsOf(value) : value.asList("tojson");
    if (isMap && style.sortsKeys)
        entries = sortedBy(entries, entries, false);
    out.append(isMap ? "{" : "[");
    for (const Value& entry : entries) {
        if (&entry != entries.data())
            out.append(style.itemSeparator);
        startJsonLine(style, level + 1, out);
        if (isMap)
            printJsonKey(entry.asList("tojson").front(), style, out);
        printJson(isMap ? entry.asList("tojson").back() : entry, style, out, level + 1);
    }
    if (!entries.empty())
        startJsonLine(style, level, out);
    out.append(isMap ? "}" : "]");
}

} // namespace

void print(const Value& value, MarkedText& out)
{
    if (value.is(Kind::String))
        out.append(value.asText("string"));
    else if (!value.is(Kind::Undefined))
        printLiteral(value, out);
    requireSize(out.size());
}

MarkedText toText(const Value& value)
{
    MarkedText text;
    print(value, text);
    return text;
}

void printLiteral(const Value& value, MarkedText& out)
{
    requireSize(out.size());
    switch (value.kind()) {
    case Kind::Undefined:
        return out.append("Undefined");
    case Kind::None:
        return out.append("None");
    case Kind::Boolean:
        return out.append(value.isTrue() ? "True" : "False");
    case Kind::Integer:
        return out.append(std::to_string(value.asInteger("string")));
    case Kind::Float:
        return out.append(realText(value.asReal("string")));
    case Kind::String: {
        const MarkedText& text = value.asText("string");
        const auto holds = [&](char quote) { return text.view().find(quote) != std::string::npos; };
        return printQuoted(text, holds('\'') && !holds('"') ? '"' : '\'', escapeForPython, out);
    }
    case Kind::Sequence:
    case Kind::Tuple:
        return printListLiteral(value, out);
    case Kind::Map:
        return printMapLiteral(value.asMembers("string"), out);
    case Kind::Namespace:
        return out.append("<Namespace>");
    case Kind::Function:
        return out.append("<function " + value.asCallable("string").name + ">");
    }
}

void printJson(const Value& value, const JsonStyle& style, MarkedText& out, int level)
{
    requireSize(out.size());
    if (value.is(Kind::None))
        out.append("null");
    else if (value.is(Kind::Boolean))
        out.append(value.isTrue() ? "true" : "false");
    else if (value.isNumber())
        printLiteral(value, out);
    else if (value.is(Kind::String))
        printQuoted(value.asText("tojson"), '"', style.asciiOnly ? escapeForAsciiJson : escapeForJson, out);
    else
        printJsonContainer(value, style, out, level);
}

} // namespace nibble::jinja
