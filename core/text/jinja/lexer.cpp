#include "core/text/jinja/lexer.h"

#include "core/base/unicode.h"
#include "core/text/jinja/strings.h"

#include <algorithm>
#include <charconv>

namespace nibble::jinja {

namespace {

constexpr std::string_view decimalDigits = "0123456789";
constexpr std::string_view nameCharacters = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

std::size_t skipAll(std::string_view text, std::size_t at, std::string_view characters)
{
    return std::min(text.find_first_not_of(characters, at), text.size());
}

std::size_t leadingSpace(std::string_view text)
{
    std::size_t size = 0;
    while (size < text.size() && isWhitespace(firstCharacter(text.substr(size)).code))
        size += firstCharacter(text.substr(size)).size;
    return size;
}

/// The size of the tag, up to its closing delimiter, if `text` starts with a block tag that holds only `word`.
std::size_t sizeOfTag(std::string_view text, std::string_view word)
{
    std::size_t at = skipAll(text, 2, "+-");
    at += leadingSpace(text.substr(at));
    if (!text.starts_with("{%") || !text.substr(at).starts_with(word))
        return 0;
    at += word.size();
    at += leadingSpace(text.substr(at));
    return text.substr(skipAll(text, at, "+-")).starts_with("%}") ? at : 0;
}

class Lexer {
public:
    explicit Lexer(std::string_view source) : m_rest(source) {}

    int line() const { return m_line; }

    std::vector<Lexeme> run()
    {
        while (!m_rest.empty()) {
            std::size_t tag = m_rest.find('{');
            while (tag != std::string::npos && m_rest.substr(tag + 1, 1).find_first_of("{%#") != 0)
                tag = m_rest.find('{', tag + 1);
            readText(std::min(tag, m_rest.size()));
            if (m_rest.starts_with("{#"))
                skipComment();
            else if (sizeOfTag(m_rest, "raw") > 0)
                readRaw();
            else if (!m_rest.empty())
                readTag();
        }
        add(Lexeme::Type::End, "");
        return std::move(m_lexemes);
    }

private:
    void add(Lexeme::Type type, std::string_view text) { m_lexemes.push_back({type, std::string(text), m_line}); }

    std::string_view take(std::size_t size)
    {
        const std::string_view taken = m_rest.substr(0, size);
        m_rest.remove_prefix(taken.size());
        m_line += static_cast<int>(std::ranges::count(taken, '\n'));
        m_atLineStart = taken.empty() ? m_atLineStart : taken.back() == '\n';
        return taken;
    }

    bool takeIf(std::string_view expected) { return m_rest.starts_with(expected) && !take(expected.size()).empty(); }

    /// The text up to the next tag, less the whitespace which that tag removes.
    void readText(std::size_t size)
    {
        const std::string_view text = m_rest.substr(0, size);
        const std::string_view tag = m_rest.substr(size, 3);
        const std::size_t lineStart = text.rfind('\n') + 1;
        const bool isIndented =
            (lineStart > 0 || m_atLineStart) && lineStart + leadingSpace(text.substr(lineStart)) == size;
        std::size_t kept = size;
        if (tag.ends_with('-'))
            kept = strip(MarkedText(text), Side::Right).size();
        else if (isIndented && !tag.empty() && !tag.starts_with("{{") && !tag.ends_with('+'))
            kept = lineStart;
        if (kept > 0)
            add(Lexeme::Type::Text, text.substr(0, kept));
        take(size);
    }

    /// Takes the end of a tag, if it comes next, with the whitespace that it removes.
    bool takeClosing(const std::string& delimiter)
    {
        const bool isBlock = delimiter != "}}";
        if (takeIf('-' + delimiter)) {
            take(leadingSpace(m_rest));
            return true;
        }
        if (!takeIf(delimiter))
            return isBlock && takeIf('+' + delimiter);
        if (isBlock)
            takeIf("\n");
        return true;
    }

    void skipComment()
    {
        const std::size_t end = m_rest.find("#}", 2);
        if (end == std::string::npos)
            failUnexpected("");
        take(std::max<std::size_t>(end - 1, 2));
        while (!takeClosing("#}"))
            take(1);
    }

    void readRaw()
    {
        take(sizeOfTag(m_rest, "raw"));
        if (!takeIf("%}") && !takeClosing("%}")) // Jinja keeps the newline after this one tag
            failUnexpected("raw");
        std::size_t end = m_rest.find("{%");
        while (end != std::string::npos && sizeOfTag(m_rest.substr(end), "endraw") == 0)
            end = m_rest.find("{%", end + 1);
        if (end == std::string::npos)
            failUnexpected("");
        readText(end);
        take(sizeOfTag(m_rest, "endraw"));
        if (!takeClosing("%}"))
            failUnexpected("endraw");
    }

    void readTag()
    {
        const std::string closing = m_rest.starts_with("{{") ? "}}" : "%}";
        add(Lexeme::Type::Symbol, take(2));
        if (!takeIf("-"))
            takeIf("+");
        // Inside a map's braces, "}}" does not end the tag.
        for (int openBraces = 0;;) {
            take(leadingSpace(m_rest));
            if (m_rest.empty())
                failUnexpected("");
            const int closingLine = m_line;
            if (openBraces <= 0 && takeClosing(closing)) {
                m_lexemes.push_back({Lexeme::Type::Symbol, closing, closingLine});
                return;
            }
            openBraces += m_rest.front() == '{' ? 1 : m_rest.front() == '}' ? -1 : 0;
            readLexeme();
        }
    }

    void readLexeme()
    {
        if (m_rest.front() == '"' || m_rest.front() == '\'')
            return add(Lexeme::Type::String, takeString());
        if (skipAll(m_rest, 0, decimalDigits) > 0)
            return add(Lexeme::Type::Number, take(numberSize()));
        if (const std::size_t size = skipAll(m_rest, 0, nameCharacters); size > 0)
            return add(Lexeme::Type::Name, take(size));
        for (const std::string_view pair : {"==", "!=", "<=", ">=", "//", "**"}) {
            if (takeIf(pair))
                return add(Lexeme::Type::Symbol, pair);
        }
        add(Lexeme::Type::Symbol, take(firstCharacter(m_rest).size));
    }

    std::size_t numberSize() const
    {
        if (m_rest.starts_with('0') && m_rest.substr(1, 1).find_first_of("bBoOxX") == 0)
            return skipAll(m_rest, 2, "0123456789abcdefABCDEF_");
        std::size_t size = skipAll(m_rest, 0, "0123456789_");
        if (m_lexemes.back().type == Lexeme::Type::Symbol && m_lexemes.back().text == ".")
            return size; // an index, as in pairs.0.1
        for (const std::string_view lead : {".", "e+", "e-", "e", "E+", "E-", "E"}) {
            const std::size_t digitsAt = size + lead.size();
            if (m_rest.substr(size).starts_with(lead) && skipAll(m_rest, digitsAt, decimalDigits) > digitsAt)
                size = skipAll(m_rest, digitsAt, decimalDigits);
        }
        return size;
    }

    std::string takeString()
    {
        const std::string_view quote = take(1);
        const int firstLine = m_line;
        std::string value;
        while (!takeIf(quote)) {
            if (m_rest.empty()) {
                m_line = firstLine;
                failUnexpected("");
            }
            value += takeIf("\\") ? takeEscape() : std::string(take(1));
        }
        return value;
    }

    std::string takeEscape()
    {
        if (m_rest.empty() || takeIf("\n"))
            return {};
        if (const std::size_t simple = std::string_view("abfnrtv\\'\"").find(m_rest.front());
            simple != std::string::npos) {
            take(1);
            return {"\a\b\f\n\r\t\v\\'\""[simple]};
        }
        const std::size_t octal = std::min<std::size_t>(skipAll(m_rest, 0, "01234567"), 3);
        const std::size_t size = octal > 0 ? octal : takeIf("x") ? 2 : takeIf("u") ? 4 : takeIf("U") ? 8 : 0;
        if (size == 0)
            return "\\";
        const std::string_view digits = take(size);
        std::uint32_t code = 0;
        const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), code, octal > 0 ? 8 : 16).ptr;
        if (static_cast<std::size_t>(end - digits.data()) != size || code > 0x10FFFF)
            failUnexpected(digits);
        return toValidUtf8(toUtf8(code));
    }

    std::string_view m_rest;
    std::vector<Lexeme> m_lexemes;
    int m_line = 1;
    bool m_atLineStart = true;
};

} // namespace

std::vector<Lexeme> lex(std::string_view source, const std::filesystem::path& origin)
{
    if (source.size() > mostSourceBytes)
        throw Error({.file = origin,
                     .cause = {NIBBLE_TR("The chat template is larger than %1."), Bytes{mostSourceBytes}},
                     .remedy = {NIBBLE_TR("Use the template that was published with the model.")}});
    std::string text = toValidUtf8(withUnixLineEnds(withoutByteOrderMark(source)));
    if (text.ends_with('\n'))
        text.pop_back();
    Lexer lexer(text);
    try {
        return lexer.run();
    } catch (const Error& error) {
        throw atLine(error, origin, lexer.line());
    }
}

} // namespace nibble::jinja
