#include "app/ui/markdown/lexer.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

using namespace nibble::ui::markdown;

namespace {

/// The code with each token that is not plain in brackets, after the initial of its kind; F is for a call.
QString marked(const QString& language, const QString& code)
{
    LexerState state{.syntax = findSyntax(language)};
    QStringList lines;
    for (const QString& line : code.split('\n')) {
        QString& shown = lines.emplaceBack();
        for (const CodeToken& token : lexLine(line, state)) {
            const QString text = line.sliced(token.start, token.length);
            shown +=
                token.kind == TokenKind::Plain ? text : " KSNFC"[static_cast<int>(token.kind)] + ("«" + text) + "»";
        }
    }
    return lines.join('\n');
}

} // namespace

class LexerTest : public QObject {
    Q_OBJECT
private slots:
    void findsTokens_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* language, const char* expected) {
            QTest::newRow(name) << language << expected;
        };
        row("call", "python", "K«for» x1 K«in» F«range»(N«1e-3»): C«# it's»");
        row("docstring", "PY", "S«\"\"\"a \" if»\n\nS«b\"\"\"» K«if»");
        row("escape", "python", R"(S«'a\'b'» + S«"\\"» K«or» S«"open\»)");
        row("string ends with its line", "python", "S«'a»\nK«if»");
        row("preprocessor", "c", "K«#include» <a.h>\nK«char» c = S«'\\n'»; C«/* a»\nC«b */» N«0xFF»");
        row("raw string", "c++", "K«auto» s = S«R\"(a\"»\nS«)\"»; N«1'000»; C«// x»");
        row("member", "js", "p.F«catch»(S«`a»\nS«b`»); [...K«new» F«Set»()]");
        row("types", "ts", "K«let» $a: K«number»");
        row("Java", "java", "K«public» K«int» F«size»() { K«return» N«1L»; }");
        row("C#", "c#", "K«foreach» (K«var» a K«in» b)");
        row("Go", "go", "K«func» F«f»() { S«`\\`» }");
        row("lifetime", "rust", "K«fn» f<'a>(x: &'a K«str») { F«println»!(S«'x'»); N«0»..N«9» }");
        row("shell", "bash", "K«echo» $# ${#a} --if a.set S«'\\'» C«# done»");
        row("SQL", "sql", "K«Select» F«count»(*) K«FROM» t K«where» a = S«'it''s'» C«-- x»");
        row("JSON", "json", R"({F«"a"»:S«"b"», F«"c"» : [N«1.5», K«null»]})");
        row("YAML", "yml", "F«on-push»: it's http://a/#b C«# c»\n- F«n»: N«-3»\nF«k»:\nF«s»: S«'x'»");
        row("TOML", "toml", "F«name» = S«\"x\"»");
        row("HTML", "html", "K«<a» F«href»=S«\"x\"»\nF«id»=S«'y'»K«>»it's 1 < 2K«</a><br/>»C«<!-- a»\nC«-->»");
        row("CSS", "css", "a:hover { F«margin-top»: N«1.5em» K«!important»; F«color»: #fff }");
        row("unknown", "klingon", "if 'a' # 1");
    }

    void findsTokens()
    {
        QFETCH(QString, language);
        QFETCH(QString, expected);
        QCOMPARE(marked(language, QString(expected).remove(QRegularExpression(".«|»"))), expected);
    }

    void losesNoCharacter()
    {
        const QString alphabet = QString("a1 \"'`\\/*#-<>!:.(e") + QChar();
        QRandomGenerator random(1);
        for (const char* language : {"python", "cpp", "rust", "sh", "yaml", "html", "css", "lua"}) {
            QString code;
            for (int index = 0; index < 5000; ++index)
                code += random.bounded(12) == 0 ? '\n' : alphabet[random.bounded(alphabet.size())];
            QCOMPARE(marked(language, code).remove(QRegularExpression(".«|»")), code);
        }
    }

    void namesLanguages()
    {
        QStringList titles;
        for (const char* name : {"python", "JS", "cpp", "cs", "bash", "yml", "haskell", "csv", "LaTeX", ""})
            titles << languageTitle(name);
        QCOMPARE(titles.join(' '), "Python JavaScript C++ C# Shell YAML Haskell csv LaTeX ");
    }
};

QTEST_GUILESS_MAIN(LexerTest)
#include "lexer_test.moc"
