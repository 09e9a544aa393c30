#pragma once
#include <QList>
#include <QSet>
#include <QString>

namespace nibble::ui::markdown {

enum class TokenKind { Plain, Keyword, String, Number, Call, Comment };

/// Text between two marks, such as a string or a comment.
struct Enclosure {
    enum Flag {
        Escapes = 1,      ///< a backslash takes the next character with it
        SpansLines = 2,   ///< else it ends with its line at the latest
        StartsWord = 4,   ///< it cannot open inside a word: not in "$#", nor in "it's"
        OneCharacter = 8, ///< it opens only if it closes at once, which Rust's 'a does not
    };

    TokenKind kind = TokenKind::String;
    QString open;
    QString close; ///< empty: the end of the line
    int flags = 0;
};

/// What the lexer knows of a language. A row says only how it differs from plain text.
struct Syntax {
    QString title;
    QString names;               ///< as a fence may spell it: in lower case, with spaces between
    QList<Enclosure> enclosures; ///< the first that fits opens
    QSet<QString> keywords;      ///< in lower case if it ignoresCase
    QString wordCharacters;      ///< besides letters, digits and "_"
    QChar keyMark;               ///< a word or string before this is a key
    bool calls = true;           ///< a word before "(" is a call
    bool ignoresCase = false;
    bool markup = false; ///< only comments count outside of <tags>
};

/// For the word after a code fence; null if it is not known.
const Syntax* findSyntax(const QString& name);
/// "Python" for "py". An unknown name gets at most a capital.
QString languageTitle(const QString& name);

} // namespace nibble::ui::markdown
