#pragma once
#include "app/ui/markdown/lexer.h"
#include "app/ui/markdown/markdown.h"
#include "app/ui/theme/tokens.h"

#include <QTextCursor>

namespace nibble::ui::markdown {

// The room that the writer leaves around blocks, for what the view draws there.
inline constexpr Scaled codeHeaderHeight = 37;
inline constexpr int codePadding = 13;
inline constexpr int quoteIndent = 16;

/// Where the block's text starts, past its quotes and lists.
int indentOf(const Block& block);

/// Adds `block` at `cursor`, which is at the document's end. `previous` is null for the first one.
/// Returns the position of the block's first character. `code` is the state after `previous`, and moves on.
int write(QTextCursor& cursor, const Block& block, const Block* previous, LexerState& code);

} // namespace nibble::ui::markdown
