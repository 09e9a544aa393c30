#include "app/ui/markdown/syntax.h"

#include <QStringList>

namespace nibble::ui::markdown {
namespace {

QSet<QString> wordSet(const QString& words)
{
    const QStringList list = words.split(' ');
    return {list.begin(), list.end()};
}

QList<Syntax> syntaxTable()
{
    using enum Enclosure::Flag;
    using enum TokenKind;
    const Enclosure hash{Comment, "#", {}, StartsWord};
    const Enclosure semicolon{Comment, ";", {}, StartsWord};
    const Enclosure slashes{Comment, "//"};
    const Enclosure dashes{Comment, "--"};
    const Enclosure longDashes{Comment, "--[[", "]]", SpansLines};
    const Enclosure slashStar{Comment, "/*", "*/", SpansLines};
    const Enclosure doubleQuoted{String, "\"", "\"", Escapes};
    const Enclosure singleQuoted{String, "'", "'", Escapes};
    const Enclosure plainDouble{String, "\"", "\""};
    const Enclosure plainSingle{String, "'", "'"};
    const Enclosure character{String, "'", "'", Escapes | OneCharacter};
    const Enclosure longDouble{String, "\"", "\"", Escapes | SpansLines};
    const Enclosure tripleDouble{String, R"(""")", R"(""")", Escapes | SpansLines};
    const Enclosure tripleSingle{String, "'''", "'''", Escapes | SpansLines};
    const Enclosure rawCpp{String, "R\"(", ")\"", SpansLines};
    const Enclosure rawGo{String, "`", "`", SpansLines};

    const QList likeC{slashes, slashStar, doubleQuoted, character};
    const QList likeJava = QList{tripleDouble} + likeC;
    const QList<Enclosure> likeScript{
        slashes, slashStar, doubleQuoted, singleQuoted, {String, "`", "`", Escapes | SpansLines}};
    const QList likeShell{hash, doubleQuoted, plainSingle};
    const QList<Enclosure> likeData{hash, {String, "\"", "\"", Escapes | StartsWord}, {String, "'", "'", StartsWord}};
    const QList<Enclosure> likeMarkup{{Comment, "<!--", "-->", SpansLines}, plainDouble, plainSingle};
    const QSet<QString> cWords =
        wordSet("#define #elif #else #endif #if #ifdef #ifndef #include #pragma #undef NULL auto bool break "
                "case char const continue default do double else enum extern false float for goto if inline "
                "int long return short signed sizeof static struct switch true typedef union unsigned void "
                "volatile while");
    const QSet<QString> scriptWords =
        wordSet("async await break case catch class const continue default delete do else export extends "
                "false finally for from function if import in instanceof let new null of return static "
                "super switch this throw true try typeof undefined var void while yield");

    return {
        {.title = "Python",
         .names = "python py python3 py3",
         .enclosures = {hash, tripleDouble, tripleSingle, doubleQuoted, singleQuoted},
         .keywords =
             wordSet("False None True and as assert async await break class continue def del elif else except "
                     "finally for from global if import in is lambda nonlocal not or pass raise return try while "
                     "with yield")},
        {.title = "C", .names = "c h", .enclosures = likeC, .keywords = cWords, .wordCharacters = "#"},
        {.title = "C++",
         .names = "cpp c++ cc cxx hpp cuda",
         .enclosures = QList{rawCpp} + likeC,
         .keywords =
             cWords +
             wordSet("alignas catch class co_await co_return co_yield concept const_cast consteval constexpr "
                     "decltype delete dynamic_cast explicit final friend mutable namespace new noexcept nullptr "
                     "operator override private protected public reinterpret_cast requires static_assert "
                     "static_cast template this throw try typename using virtual"),
         .wordCharacters = "#"},
        {.title = "JavaScript",
         .names = "javascript js jsx mjs node",
         .enclosures = likeScript,
         .keywords = scriptWords,
         .wordCharacters = "$"},
        {.title = "TypeScript",
         .names = "typescript ts tsx",
         .enclosures = likeScript,
         .keywords = scriptWords +
                     wordSet("abstract any as boolean declare enum implements interface keyof namespace never number "
                             "private protected public readonly string type unknown"),
         .wordCharacters = "$"},
        {.title = "Java",
         .names = "java",
         .enclosures = likeJava,
         .keywords = wordSet("abstract assert boolean break byte case catch char class continue default do double else "
                             "enum extends false final finally float for if implements import instanceof int interface "
                             "long new null package private protected public record return short static super switch "
                             "synchronized this throw throws true try var void volatile while")},
        {.title = "C#",
         .names = "csharp cs c#",
         .enclosures = likeJava,
         .keywords =
             wordSet("abstract as async await base bool break byte case catch char class const continue decimal "
                     "default delegate do double else enum event false finally float for foreach get if in int "
                     "interface internal is lock long namespace new null object out override private protected "
                     "public readonly record ref return sealed set static string struct switch this throw true "
                     "try typeof using var virtual void while yield")},
        {.title = "Kotlin",
         .names = "kotlin kt",
         .enclosures = likeJava,
         .keywords = wordSet("as break by catch class companion continue data do else enum false finally for fun if "
                             "import in interface is null object open override package private return sealed super "
                             "suspend this throw true try val var when while")},
        {.title = "Swift",
         .names = "swift",
         .enclosures = likeJava,
         .keywords =
             wordSet("as async await break case catch class continue default defer do else enum extension false "
                     "for func guard if import in init is let nil private protocol public return self static "
                     "struct switch throw throws true try var while")},
        {.title = "Go",
         .names = "go golang",
         .enclosures = likeC + QList{rawGo},
         .keywords =
             wordSet("bool break byte case chan const continue default defer else error fallthrough false "
                     "float32 float64 for func go goto if import int int32 int64 interface map nil package range "
                     "return rune select string struct switch true type uint var")},
        {.title = "Rust",
         .names = "rust rs",
         .enclosures = {slashes, slashStar, longDouble, character},
         .keywords =
             wordSet("Self as async await bool break char const continue crate dyn else enum extern f32 f64 "
                     "false fn for i32 i64 if impl in let loop match mod move mut pub ref return self static str "
                     "struct super trait true type u32 u64 u8 unsafe use usize where while")},
        {.title = "PHP",
         .names = "php",
         .enclosures = {slashes, slashStar, hash, doubleQuoted, singleQuoted},
         .keywords = wordSet("array as break case catch class const continue default do echo else elseif extends false "
                             "finally fn for foreach function if implements interface match namespace new null private "
                             "protected public require return static switch throw true try use while"),
         .wordCharacters = "$"},
        {.title = "Ruby",
         .names = "ruby rb",
         .enclosures = likeShell,
         .keywords = wordSet("and begin break case class def do else elsif end ensure false for if in module next nil "
                             "not or raise require rescue return self then true unless until when while yield")},
        {.title = "Lua",
         .names = "lua",
         .enclosures = {longDashes, dashes, doubleQuoted, singleQuoted},
         .keywords =
             wordSet("and break do else elseif end false for function if in local nil not or repeat return then "
                     "true until while")},
        {.title = "R",
         .names = "r",
         .enclosures = likeShell,
         .keywords = wordSet("FALSE NA NULL TRUE break else for function if in next repeat while"),
         .wordCharacters = "."},
        {.title = "Shell",
         .names = "shell sh bash zsh console",
         .enclosures = likeShell,
         .keywords =
             wordSet("alias break case cd continue do done echo elif else esac exit export fi for function if in "
                     "local read return set source sudo then unset until while"),
         .wordCharacters = "-./$"},
        {.title = "PowerShell",
         .names = "powershell ps1 pwsh",
         .enclosures = {hash, plainDouble, plainSingle},
         .keywords = wordSet("catch do else elseif finally for foreach function if in param return switch throw try "
                             "while"),
         .wordCharacters = "-$",
         .ignoresCase = true},
        {.title = "Dockerfile",
         .names = "dockerfile docker",
         .enclosures = likeShell,
         .keywords =
             wordSet("ADD ARG AS CMD COPY ENTRYPOINT ENV EXPOSE FROM HEALTHCHECK LABEL RUN USER VOLUME WORKDIR"),
         .wordCharacters = "-./$:"},
        {.title = "SQL",
         .names = "sql mysql postgresql postgres sqlite",
         .enclosures = {dashes, slashStar, plainSingle, plainDouble},
         .keywords =
             wordSet("add all alter and as asc begin between by case commit constraint create cross default "
                     "delete desc distinct drop else end exists false foreign from full group having if in index "
                     "inner insert int integer into is join key left like limit not null offset on or order "
                     "outer over partition primary references right rollback select set table text then true "
                     "union unique update values varchar view when where with"),
         .ignoresCase = true},
        {.title = "JSON",
         .names = "json jsonc json5 jsonl",
         .enclosures = {slashes, slashStar, doubleQuoted},
         .keywords = wordSet("false null true"),
         .keyMark = ':',
         .calls = false},
        {.title = "YAML",
         .names = "yaml yml",
         .enclosures = likeData,
         .keywords = wordSet("false null true"),
         .wordCharacters = "-./",
         .keyMark = ':',
         .calls = false},
        {.title = "TOML",
         .names = "toml",
         .enclosures = QList{tripleDouble} + likeData,
         .keywords = wordSet("false true"),
         .wordCharacters = "-.",
         .keyMark = '=',
         .calls = false},
        {.title = "INI",
         .names = "ini cfg conf env",
         .enclosures = likeData + QList{semicolon},
         .keywords = wordSet("false true"),
         .wordCharacters = "-.",
         .keyMark = '=',
         .calls = false},
        {.title = "HTML", .names = "html htm vue", .enclosures = likeMarkup, .wordCharacters = "-:", .markup = true},
        {.title = "XML", .names = "xml svg xaml", .enclosures = likeMarkup, .wordCharacters = "-:.", .markup = true},
        {.title = "CSS",
         .names = "css scss less",
         .enclosures = {slashStar, doubleQuoted, singleQuoted},
         .keywords = wordSet("!important @font-face @import @keyframes @media @supports auto inherit none"),
         .wordCharacters = "-@#!",
         .keyMark = ':'},
    };
}

} // namespace

const Syntax* findSyntax(const QString& name)
{
    static const QList<Syntax> table = syntaxTable();
    const auto found = std::ranges::find_if(
        table, [&](const Syntax& syntax) { return syntax.names.split(' ').contains(name, Qt::CaseInsensitive); });
    return found == table.end() ? nullptr : &*found;
}

QString languageTitle(const QString& name)
{
    if (const Syntax* syntax = findSyntax(name))
        return syntax->title;
    const bool plainWord = name.size() > 3 && name == name.toLower(); // shorter ones are mostly initials
    return plainWord ? name.first(1).toUpper() + name.sliced(1) : name;
}

} // namespace nibble::ui::markdown
