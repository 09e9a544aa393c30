#pragma once
#include "core/text/jinja/value.h"

namespace nibble::jinja {

struct Expression {
    /// With the operands of each.
    enum class Form {
        Literal,
        Variable,
        ListOf,      ///< items
        TupleOf,     ///< items
        MapOf,       ///< key, value, key, value, ...
        Attribute,   ///< object
        Item,        ///< object, key
        Slice,       ///< object, start, stop, step
        Call,        ///< function, arguments
        Filter,      ///< value, arguments
        Test,        ///< value, arguments
        Keyword,     ///< the value of a named argument, or of one named * or ** that is spread
        Not,         ///< value
        And,         ///< left, right
        Or,          ///< left, right
        Arithmetic,  ///< left, right
        Comparison,  ///< first value, then a Keyword for each sign, with the value after it
        Conditional, ///< value, condition, alternative
    };

    Form form = Form::Literal;
    int line = 1;
    int height = 0;   ///< of the tree below it
    std::string name; ///< or an operator's sign
    Value literal;
    std::vector<Expression> operands;
};

using Block = std::vector<Statement>;

struct Statement {
    /// With the expressions and then the blocks of each.
    enum class Form {
        Print,    ///< value
        If,       ///< conditions; one block for each, and perhaps one for else
        For,      ///< target, items, condition; body, else
        Set,      ///< target, value
        SetBlock, ///< target, filters; body
        Filter,   ///< filters; body
        Macro,    ///< name, then a Keyword for each parameter, with its default; body
        Call,     ///< a call that is given the caller, then the caller's parameters as in Macro; body
        With,     ///< target, value, target, value, ...; body
        Break,
        Continue,
    };

    Form form = Form::Print;
    std::vector<Expression> expressions;
    std::vector<Block> blocks;
    bool recursive = false;       ///< a loop
    bool takesMoreValues = false; ///< a macro that uses varargs
    bool takesMoreNames = false;  ///< a macro that uses kwargs
};

/// The variable through which a block's text enters its filters. No template can spell it.
constexpr const char* blockTextName = "(block)";
/// The same for a call block's body, as a macro.
constexpr const char* callerName = "(caller)";
/// The member of a recursive loop's variable that calling the variable runs.
constexpr const char* recursionName = "(recursion)";

/// Throws for a syntax error, naming `origin` and the line.
Block parse(std::string_view source, const std::filesystem::path& origin);

} // namespace nibble::jinja
