#pragma once
#include "app/ui/markdown/syntax.h"

namespace nibble::ui::markdown {

struct CodeToken {
    TokenKind kind = TokenKind::Plain;
    qsizetype start = 0;
    qsizetype length = 0;
};

/// All that a line of code hands on to the next, so that no line is read twice.
struct LexerState {
    const Syntax* syntax = nullptr;       ///< null: plain text
    const Enclosure* enclosure = nullptr; ///< that is still open
    bool inTag = false;
};

/// Cuts all of `line` into tokens, of which no neighbours are alike, and moves `state` past it.
QList<CodeToken> lexLine(QStringView line, LexerState& state);

} // namespace nibble::ui::markdown
