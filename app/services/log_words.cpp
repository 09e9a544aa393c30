#include "app/services/log_words.h"

#include <QDir>
#include <QRegularExpression>

namespace nibble {
namespace {

bool isSystemReason(const std::string& text)
{
    constexpr int beyondErrno = 200;
    for (int code = 1; code < beyondErrno; ++code) {
        if (text == std::generic_category().message(code))
            return true;
    }
    return false;
}

} // namespace

QString withoutQuotations(const Problem& problem)
{
    Message cause = problem.cause;
    for (Argument& argument : cause.arguments) {
        if (const auto* text = std::get_if<std::string>(&argument.value); text && !isSystemReason(*text))
            argument = "…";
    }
    return QString::fromStdString((problem.file.empty() ? "" : problem.file.string() + ": ") + cause.english());
}

QString gistOfWarning(const QString& warning)
{
    // An optional "QClass::function: ", then plain words. A word that runs into a colon may begin an address.
    static const QRegularExpression gist(R"(^(?:[\w:~]+(?:\(\))?: )?(?:[\w,.-]+(?: |$|(?=: ))){0,16})");
    const QString kept = gist.match(warning).captured();
    return kept == warning ? kept : kept.trimmed() + " …";
}

QString withoutCredentials(QString text)
{
    static const QRegularExpression credential(R"(\bhf_[A-Za-z0-9]{8,}|(?<=Bearer )\S+|(?<=://)[^/\s]+(?=@))");
    return text.replace(credential, "…").replace(QDir::homePath() + '/', "~/");
}

} // namespace nibble
