#pragma once
#include "core/text/jinja/lexer.h"
#include "core/text/jinja/syntax.h"

namespace nibble::jinja {

/// Steps through lexemes, and reads expressions with Jinja's precedence.
class ExpressionParser {
public:
    explicit ExpressionParser(std::vector<Lexeme> lexemes) : m_lexemes(std::move(lexemes)) {}

    const Lexeme& peek(std::size_t ahead = 0) const;
    const Lexeme& take();
    /// These match a symbol or a name.
    bool sees(std::string_view word, std::size_t ahead = 0) const;
    bool accept(std::string_view word);
    void expect(std::string_view word);
    std::string expectName();

    Expression literal(Value value) const;
    template <typename... Operands>
    Expression node(Expression::Form form, std::string name, Operands... operands) const
    {
        Expression made{.form = form, .line = line(), .name = std::move(name)};
        (addOperand(made, std::move(operands)), ...);
        return made;
    }
    static void addOperand(Expression& parent, Expression operand);

    Expression expression();
    /// Also takes "a, b" without brackets. Without `withConditional` it stops at an "if".
    Expression tuple(bool withConditional = true);
    /// A filter's name and arguments, applied to `value`.
    Expression filter(Expression value);

private:
    int line() const { return m_lexemes[m_next > 0 ? m_next - 1 : 0].line; }

    Expression disjunction();
    Expression conjunction();
    Expression negation();
    Expression comparison();
    Expression arithmetic(std::size_t level);
    Expression signedValue();
    Expression withFilters(Expression value);
    Expression test(Expression value);
    Expression withPostfixes(Expression value);
    Expression subscript(Expression object);
    Expression primary();
    Expression bracketed(Expression::Form form, std::string_view closing);
    Expression withArguments(Expression call);

    std::vector<Lexeme> m_lexemes;
    std::size_t m_next = 0;
    int m_depth = 0;
};

} // namespace nibble::jinja
