#include "app/ui/markdown/lexer.h"

namespace nibble::ui::markdown {
namespace {

class LineLexer {
public:
    LineLexer(QStringView line, LexerState& state) : m_line(line), m_state(state), m_syntax(*state.syntax) {}

    QList<CodeToken> tokens()
    {
        QList<CodeToken> found;
        while (m_at < m_line.size()) {
            const qsizetype start = m_at;
            const TokenKind kind = next();
            if (found.isEmpty() || found.last().kind != kind)
                found << CodeToken{kind, start};
            found.last().length += m_at - start;
        }
        return found;
    }

private:
    /// Null beyond either end.
    QChar peek(qsizetype ahead = 0) const
    {
        return m_at + ahead >= 0 && m_at + ahead < m_line.size() ? m_line[m_at + ahead] : QChar();
    }

    bool sees(const QString& mark) const
    {
        return !mark.isEmpty() && peek() == mark[0] && m_line.sliced(m_at).startsWith(mark);
    }
    bool inWord(QChar each) const
    {
        return each.isLetterOrNumber() || each == '_' || m_syntax.wordCharacters.contains(each);
    }

    TokenKind next()
    {
        if (m_state.enclosure)
            return finishEnclosure();
        for (const Enclosure& enclosure : m_syntax.enclosures) {
            if (opens(enclosure)) {
                m_state.enclosure = &enclosure;
                m_at += enclosure.open.size();
                const TokenKind kind = finishEnclosure();
                return kind == TokenKind::String && endsKey() ? TokenKind::Call : kind;
            }
        }
        if (m_syntax.markup)
            return nextInMarkup();
        if (peek().isDigit() || (peek() == '-' && inWord('-') && peek(1).isDigit()))
            return number();
        if (inWord(peek()))
            return word();
        ++m_at;
        return TokenKind::Plain;
    }

    bool opens(const Enclosure& enclosure) const
    {
        if (!sees(enclosure.open) || (m_syntax.markup && !m_state.inTag && enclosure.kind != TokenKind::Comment))
            return false;
        if (enclosure.flags & Enclosure::OneCharacter)
            return peek(1) == '\\' || peek(2) == enclosure.close;
        if (enclosure.flags & Enclosure::StartsWord)
            return m_at == 0 || peek(-1).isSpace() || QStringView(u"[(,;=").contains(peek(-1));
        return true;
    }

    TokenKind finishEnclosure()
    {
        const Enclosure& enclosure = *m_state.enclosure;
        while (m_at < m_line.size() && !sees(enclosure.close))
            m_at += peek() == '\\' && (enclosure.flags & Enclosure::Escapes) ? 2 : 1;
        if (m_at < m_line.size() || !(enclosure.flags & Enclosure::SpansLines))
            m_state.enclosure = nullptr;
        m_at = std::min(m_line.size(), m_at + enclosure.close.size());
        return enclosure.kind;
    }

    TokenKind number()
    {
        const auto goesOn = [this] {
            const bool sign = (peek() == '-' || peek() == '+') && peek(-1).toLower() == 'e';
            const bool joins = sign || peek() == '.' || peek() == '\'';
            return peek().isLetterOrNumber() || peek() == '_' || (joins && peek(1).isDigit());
        };
        ++m_at;
        while (goesOn())
            ++m_at;
        return TokenKind::Number;
    }

    QString takeWord()
    {
        const qsizetype start = m_at;
        while (m_at < m_line.size() && inWord(peek()))
            ++m_at;
        return m_line.sliced(start, m_at - start).toString();
    }

    TokenKind word()
    {
        const bool member = peek(-1) == '.' && peek(-2) != '.'; // as in promise.catch()
        const QString text = takeWord();
        if (endsKey())
            return TokenKind::Call;
        if (!member && m_syntax.keywords.contains(m_syntax.ignoresCase ? text.toLower() : text))
            return TokenKind::Keyword;
        const bool called = peek() == '(' || (peek() == '!' && peek(1) == '(');
        return called && m_syntax.calls ? TokenKind::Call : TokenKind::Plain;
    }

    bool endsKey() const
    {
        qsizetype ahead = 0;
        while (peek(ahead) == ' ')
            ++ahead;
        // A bare word's colon needs room after it, unlike those of "http://" and "a:hover".
        const bool stands =
            m_syntax.keyMark != ':' || !inWord(peek(-1)) || peek(ahead + 1).isSpace() || peek(ahead + 1).isNull();
        return !m_syntax.keyMark.isNull() && peek(ahead) == m_syntax.keyMark && stands;
    }

    TokenKind nextInMarkup()
    {
        if (m_state.inTag && inWord(peek())) {
            takeWord();
            return TokenKind::Call;
        }
        const qsizetype lead = QStringView(u"/?!").contains(peek(1)) ? 2 : 1;
        if (peek() == '<' && peek(lead).isLetter()) {
            m_state.inTag = true;
            m_at += lead;
            takeWord();
            return TokenKind::Keyword;
        }
        const bool closes = m_state.inTag && (peek() == '>' || (peek(1) == '>' && (peek() == '/' || peek() == '?')));
        m_state.inTag = m_state.inTag && peek() != '>';
        ++m_at;
        return closes ? TokenKind::Keyword : TokenKind::Plain;
    }

    QStringView m_line;
    LexerState& m_state;
    const Syntax& m_syntax;
    qsizetype m_at = 0;
};

} // namespace

QList<CodeToken> lexLine(QStringView line, LexerState& state)
{
    return state.syntax ? LineLexer(line, state).tokens() : QList{CodeToken{.length = line.size()}};
}

} // namespace nibble::ui::markdown
