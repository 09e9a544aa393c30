#include "core/text/jinja/expression_parser.h"

#include <algorithm>
#include <utility>

namespace nibble::jinja {

namespace {

bool mentions(const Expression& expression, std::string_view variable)
{
    return (expression.form == Expression::Form::Variable && expression.name == variable) ||
           std::ranges::any_of(expression.operands, [&](const Expression& part) { return mentions(part, variable); });
}

bool mentions(const Block& block, std::string_view variable)
{
    const auto inPart = [&](const auto& part) { return mentions(part, variable); };
    return std::ranges::any_of(block, [&](const Statement& statement) {
        return std::ranges::any_of(statement.expressions, inPart) || std::ranges::any_of(statement.blocks, inPart);
    });
}

class StatementParser {
public:
    explicit StatementParser(ExpressionParser& input) : m_input(input) {}

    Block whole()
    {
        Block statements;
        while (m_input.peek().type != Lexeme::Type::End)
            statements.push_back(statement());
        return statements;
    }

private:
    /// Ends the open tag, and reads up to the name of the next tag that is one of `endings`.
    Block body(std::initializer_list<std::string_view> endings)
    {
        const DepthGuard guard(m_depth, mostNesting);
        m_input.accept(":");
        m_input.expect("%}");
        for (Block statements;; statements.push_back(statement())) {
            for (const std::string_view ending : endings) {
                if (m_input.sees(ending, 1) && m_input.accept("{%"))
                    return statements;
            }
        }
    }

    /// For a block that break and continue cannot leave.
    void addSealedBody(Statement& statement, std::string_view ending)
    {
        const bool wasInLoop = std::exchange(m_inLoop, false);
        statement.blocks.push_back(body({ending}));
        m_input.expect(ending);
        m_inLoop = wasInLoop;
    }

    static Statement withExpression(Statement::Form form, Expression expression)
    {
        Statement statement{form};
        statement.expressions.push_back(std::move(expression));
        return statement;
    }

    Statement statement()
    {
        if (m_input.peek().type == Lexeme::Type::Text)
            return withExpression(Statement::Form::Print, m_input.literal(Value::string(m_input.take().text)));
        const bool prints = m_input.take().text == "{{";
        Statement result = prints ? withExpression(Statement::Form::Print, m_input.tuple()) : tag();
        m_input.expect(prints ? "}}" : "%}");
        return result;
    }

    Statement tag()
    {
        if (m_input.accept("if"))
            return condition();
        if (m_input.accept("for"))
            return loop();
        if (m_input.accept("set"))
            return assignment();
        if (m_input.accept("macro"))
            return macro();
        if (m_input.accept("call"))
            return callBlock();
        if (m_input.accept("with"))
            return withBlock();
        if (m_input.accept("block"))
            return namedBlock();
        if (m_input.accept("print"))
            return withExpression(Statement::Form::Print, m_input.expression());
        if (m_input.accept("filter"))
            return filterBlock(filters(m_input.filter(variable(blockTextName))), "endfilter");
        if (m_input.accept("generation"))
            return filterBlock(variable(blockTextName), "endgeneration");
        if (m_inLoop && m_input.accept("break"))
            return {Statement::Form::Break};
        if (m_inLoop && m_input.accept("continue"))
            return {Statement::Form::Continue};
        failUnexpected(m_input.peek().text);
    }

    Statement condition()
    {
        Statement statement{Statement::Form::If};
        do {
            statement.expressions.push_back(m_input.tuple());
            statement.blocks.push_back(body({"elif", "else", "endif"}));
        } while (m_input.accept("elif"));
        if (m_input.accept("else"))
            statement.blocks.push_back(body({"endif"}));
        m_input.expect("endif");
        return statement;
    }

    Statement loop()
    {
        Statement statement = withExpression(Statement::Form::For, target());
        m_input.expect("in");
        statement.expressions.push_back(m_input.tuple(false));
        statement.expressions.push_back(m_input.accept("if") ? m_input.expression()
                                                             : m_input.literal(Value::boolean(true)));
        statement.recursive = m_input.accept("recursive");
        const bool wasInLoop = std::exchange(m_inLoop, true);
        statement.blocks.push_back(body({"else", "endfor"}));
        m_inLoop = wasInLoop;
        statement.blocks.push_back(m_input.accept("else") ? body({"endfor"}) : Block());
        m_input.expect("endfor");
        return statement;
    }

    Statement assignment()
    {
        Statement statement = withExpression(Statement::Form::Set, target());
        if (m_input.accept("=")) {
            statement.expressions.push_back(m_input.tuple());
        } else {
            statement.form = Statement::Form::SetBlock;
            statement.expressions.push_back(filters(variable(blockTextName)));
            addSealedBody(statement, "endset");
        }
        return statement;
    }

    Statement macro()
    {
        Statement statement = withExpression(Statement::Form::Macro, variable(m_input.expectName()));
        m_input.expect("(");
        addParameters(statement);
        addMacroBody(statement, "endmacro");
        return statement;
    }

    Statement callBlock()
    {
        Statement statement = withExpression(Statement::Form::Call, {});
        if (m_input.accept("("))
            addParameters(statement);
        Expression& call = statement.expressions.front() = m_input.expression();
        if (call.form != Expression::Form::Call)
            failUnexpected(m_input.peek().text);
        ExpressionParser::addOperand(call, m_input.node(Expression::Form::Keyword, "caller", variable(callerName)));
        addMacroBody(statement, "endcall");
        return statement;
    }

    void addMacroBody(Statement& macro, std::string_view ending)
    {
        addSealedBody(macro, ending);
        macro.takesMoreValues = mentions(macro.blocks.front(), "varargs");
        macro.takesMoreNames = mentions(macro.blocks.front(), "kwargs");
    }

    void addParameters(Statement& statement)
    {
        while (!m_input.accept(")")) {
            const std::string name = m_input.expectName();
            Expression fallback = m_input.accept("=") ? m_input.expression() : m_input.literal(Value::undefined(name));
            statement.expressions.push_back(m_input.node(Expression::Form::Keyword, name, std::move(fallback)));
            if (!m_input.sees(")"))
                m_input.expect(",");
        }
    }

    Statement withBlock()
    {
        Statement statement{Statement::Form::With};
        while (!m_input.sees("%}")) {
            if (!statement.expressions.empty())
                m_input.expect(",");
            statement.expressions.push_back(target());
            m_input.expect("=");
            statement.expressions.push_back(m_input.expression());
        }
        statement.blocks.push_back(body({"endwith"}));
        m_input.expect("endwith");
        return statement;
    }

    /// With no other template to replace it, a block is its body.
    Statement namedBlock()
    {
        const std::string name = m_input.expectName();
        m_input.accept("scoped");
        Statement statement = filterBlock(variable(blockTextName), "endblock");
        m_input.accept(name);
        return statement;
    }

    Statement filterBlock(Expression result, std::string_view ending)
    {
        Statement statement = withExpression(Statement::Form::Filter, std::move(result));
        addSealedBody(statement, ending);
        return statement;
    }

    Expression filters(Expression value)
    {
        while (m_input.accept("|"))
            value = m_input.filter(std::move(value));
        return value;
    }

    Expression variable(const std::string& name) const { return m_input.node(Expression::Form::Variable, name); }

    /// What set and for assign to: a name, a namespace's member, or several of them.
    Expression target()
    {
        Expression first = singleTarget();
        if (!m_input.sees(","))
            return first;
        Expression targets = m_input.node(Expression::Form::TupleOf, "", std::move(first));
        while (m_input.accept(","))
            ExpressionParser::addOperand(targets, singleTarget());
        return targets;
    }

    Expression singleTarget()
    {
        const DepthGuard guard(m_depth, mostNesting);
        if (m_input.accept("(")) {
            Expression inner = target();
            m_input.expect(")");
            return inner;
        }
        Expression named = variable(m_input.expectName());
        if (m_input.accept("."))
            return m_input.node(Expression::Form::Attribute, m_input.expectName(), std::move(named));
        return named;
    }

    ExpressionParser& m_input;
    int m_depth = 0;
    bool m_inLoop = false;
};

} // namespace

Block parse(std::string_view source, const std::filesystem::path& origin)
{
    ExpressionParser input(lex(source, origin));
    try {
        return StatementParser(input).whole();
    } catch (const Error& error) {
        throw atLine(error, origin, input.peek().line);
    }
}

} // namespace nibble::jinja
