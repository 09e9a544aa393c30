#include "core/text/jinja/expression_parser.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace nibble::jinja {

namespace {

using Form = Expression::Form;

/// From the loosest to the tightest.
constexpr std::array<std::string_view, 4> arithmeticLevels[] = {{"+", "-"}, {"~"}, {"*", "/", "//", "%"}, {"**"}};
constexpr std::string_view comparisonSigns[] = {"==", "!=", "<", "<=", ">", ">=", "in"};

Value numberFrom(std::string digits)
{
    std::erase(digits, '_');
    const char* end = digits.data() + digits.size();
    const std::size_t prefix = digits.size() > 2 ? std::string_view("bBoOxX").find(digits[1]) : std::string::npos;
    const int base = prefix == std::string::npos ? 10 : std::array{2, 8, 16}[prefix / 2];
    const bool isWhole = base != 10 || digits.find_first_of(".eE") == std::string::npos;
    std::int64_t whole = 0;
    double real = 0;
    const auto result = isWhole ? std::from_chars(digits.data() + (base == 10 ? 0 : 2), end, whole, base)
                                : std::from_chars(digits.data(), end, real);
    if (result.ec != std::errc() || result.ptr != end)
        failUnexpected(digits);
    return isWhole ? Value::integer(whole) : Value::real(real);
}

} // namespace

const Lexeme& ExpressionParser::peek(std::size_t ahead) const
{
    return m_lexemes[std::min(m_next + ahead, m_lexemes.size() - 1)];
}

const Lexeme& ExpressionParser::take()
{
    if (peek().type == Lexeme::Type::End)
        failUnexpected("");
    return m_lexemes[m_next++];
}

bool ExpressionParser::sees(std::string_view word, std::size_t ahead) const
{
    const Lexeme& next = peek(ahead);
    return (next.type == Lexeme::Type::Symbol || next.type == Lexeme::Type::Name) && next.text == word;
}

bool ExpressionParser::accept(std::string_view word)
{
    const bool seen = sees(word);
    m_next += seen ? 1 : 0;
    return seen;
}

void ExpressionParser::expect(std::string_view word)
{
    if (!accept(word))
        failUnexpected(peek().text);
}

std::string ExpressionParser::expectName()
{
    if (peek().type != Lexeme::Type::Name)
        failUnexpected(peek().text);
    return take().text;
}

Expression ExpressionParser::literal(Value value) const
{
    return {.line = line(), .literal = std::move(value)};
}

void ExpressionParser::addOperand(Expression& parent, Expression operand)
{
    parent.height = std::max(parent.height, operand.height + 1);
    requireDepth(parent.height, mostNesting);
    parent.operands.push_back(std::move(operand));
}

Expression ExpressionParser::tuple(bool withConditional)
{
    Expression first = withConditional ? expression() : disjunction();
    if (!sees(","))
        return first;
    Expression items = node(Form::TupleOf, "", std::move(first));
    while (accept(",") && !sees(")") && !sees("%}") && !sees("}}"))
        addOperand(items, withConditional ? expression() : disjunction());
    return items;
}

Expression ExpressionParser::expression()
{
    const DepthGuard guard(m_depth, mostNesting);
    Expression value = disjunction();
    while (accept("if")) {
        Expression condition = disjunction();
        value = node(Form::Conditional, "", std::move(value), std::move(condition),
                     accept("else") ? expression() : literal({}));
    }
    return value;
}

Expression ExpressionParser::disjunction()
{
    Expression value = conjunction();
    while (accept("or"))
        value = node(Form::Or, "", std::move(value), conjunction());
    return value;
}

Expression ExpressionParser::conjunction()
{
    Expression value = negation();
    while (accept("and"))
        value = node(Form::And, "", std::move(value), negation());
    return value;
}

Expression ExpressionParser::negation()
{
    const DepthGuard guard(m_depth, mostNesting);
    return accept("not") ? node(Form::Not, "", negation()) : comparison();
}

Expression ExpressionParser::comparison()
{
    Expression chain = node(Form::Comparison, "", arithmetic(0));
    while (std::ranges::any_of(comparisonSigns, [&](std::string_view sign) { return sees(sign); }) ||
           (sees("not") && sees("in", 1))) {
        std::string sign = accept("not") ? "not " : "";
        sign += take().text;
        addOperand(chain, node(Form::Keyword, sign, arithmetic(0)));
    }
    return std::move(chain.operands.size() == 1 ? chain.operands.front() : chain);
}

Expression ExpressionParser::arithmetic(std::size_t level)
{
    if (level == std::size(arithmeticLevels))
        return withFilters(signedValue());
    Expression value = arithmetic(level + 1);
    while (std::ranges::any_of(arithmeticLevels[level], [&](std::string_view sign) { return sees(sign); })) {
        const std::string& sign = take().text;
        value = node(Form::Arithmetic, sign, std::move(value), arithmetic(level + 1));
    }
    return value;
}

Expression ExpressionParser::signedValue()
{
    const DepthGuard guard(m_depth, mostNesting);
    if (!sees("-") && !sees("+"))
        return withPostfixes(primary());
    const std::string& sign = take().text;
    return node(Form::Arithmetic, sign, literal(Value::integer(0)), signedValue());
}

Expression ExpressionParser::withFilters(Expression value)
{
    while (sees("|") || sees("is"))
        value = take().text == "|" ? filter(std::move(value)) : test(std::move(value));
    return value;
}

Expression ExpressionParser::filter(Expression value)
{
    Expression call = node(Form::Filter, expectName(), std::move(value));
    if (accept("("))
        return withArguments(std::move(call));
    return call;
}

Expression ExpressionParser::test(Expression value)
{
    const bool negated = accept("not");
    Expression call = node(Form::Test, expectName(), std::move(value));
    const bool hasBareArgument =
        sees("[") || sees("{") || (peek().type != Lexeme::Type::Symbol && !sees("else") && !sees("or") && !sees("and"));
    if (accept("("))
        call = withArguments(std::move(call));
    else if (hasBareArgument)
        addOperand(call, withPostfixes(primary()));
    if (negated)
        return node(Form::Not, "", std::move(call));
    return call;
}

Expression ExpressionParser::withPostfixes(Expression value)
{
    while (true) {
        if (accept("("))
            value = withArguments(node(Form::Call, "", std::move(value)));
        else if (accept("["))
            value = subscript(std::move(value));
        else if (!accept("."))
            return value;
        else if (peek().type == Lexeme::Type::Number)
            value = node(Form::Item, "", std::move(value), primary());
        else
            value = node(Form::Attribute, expectName(), std::move(value));
    }
}

Expression ExpressionParser::subscript(Expression object)
{
    Expression access = node(Form::Item, "", std::move(object), sees(":") ? literal(Value::none()) : expression());
    if (sees(":")) {
        access.form = Form::Slice;
        while (access.operands.size() < 4)
            addOperand(access, accept(":") && !sees(":") && !sees("]") ? expression() : literal(Value::none()));
    }
    expect("]");
    return access;
}

Expression ExpressionParser::primary()
{
    if (peek().type == Lexeme::Type::Number)
        return literal(numberFrom(take().text));
    if (peek().type == Lexeme::Type::String) {
        std::string text;
        while (peek().type == Lexeme::Type::String)
            text += take().text;
        return literal(Value::string(text));
    }
    if (accept("true") || accept("True"))
        return literal(Value::boolean(true));
    if (accept("false") || accept("False"))
        return literal(Value::boolean(false));
    if (accept("none") || accept("None"))
        return literal(Value::none());
    if (accept("["))
        return bracketed(Form::ListOf, "]");
    if (accept("{"))
        return bracketed(Form::MapOf, "}");
    if (!accept("("))
        return node(Form::Variable, expectName());
    Expression inner = sees(")") ? node(Form::TupleOf, "") : tuple();
    expect(")");
    return inner;
}

Expression ExpressionParser::bracketed(Form form, std::string_view closing)
{
    Expression items = node(form, "");
    while (!accept(closing)) {
        addOperand(items, expression());
        if (form == Form::MapOf) {
            expect(":");
            addOperand(items, expression());
        }
        if (!sees(closing))
            expect(",");
    }
    return items;
}

Expression ExpressionParser::withArguments(Expression call)
{
    while (!accept(")")) {
        if (sees("*") || sees("**")) {
            const std::string& stars = take().text;
            addOperand(call, node(Form::Keyword, stars, expression()));
        } else if (sees("=", 1)) {
            const std::string name = expectName();
            take();
            addOperand(call, node(Form::Keyword, name, expression()));
        } else {
            addOperand(call, expression());
        }
        if (!sees(")"))
            expect(",");
    }
    return call;
}

} // namespace nibble::jinja
