#pragma once
#include "core/text/jinja/faults.h"

namespace nibble::jinja {

struct Lexeme {
    enum class Type { Text, Symbol, Name, String, Number, End };

    Type type = Type::End;
    std::string text; ///< a string's value; a tag's delimiters are symbols, without their + or -
    int line = 1;
};

/// Applies trim_blocks and lstrip_blocks, and drops comments and one final newline. The last lexeme is End.
std::vector<Lexeme> lex(std::string_view source, const std::filesystem::path& origin);

} // namespace nibble::jinja
