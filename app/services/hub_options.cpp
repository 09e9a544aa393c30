#include "app/services/hub_options.h"

#include "app/services/wording.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QUrl>

namespace nibble {

QString firstVariable(std::initializer_list<const char*> names, const QString& fallback)
{
    for (const char* name : names) {
        if (QString value = qEnvironmentVariable(name).trimmed(); !value.isEmpty())
            return value;
    }
    return fallback;
}

HubOptions HubOptions::fromEnvironment()
{
    const QString home =
        firstVariable({"HF_HOME"}, firstVariable({"XDG_CACHE_HOME"}, QDir::homePath() + "/.cache") + "/huggingface");
    QString token = firstVariable({"HF_TOKEN"});
    if (QFile file(firstVariable({"HF_TOKEN_PATH"}, home + "/token")); token.isEmpty() && file.open(QFile::ReadOnly))
        token = QString::fromUtf8(file.readLine()).trimmed();
    return {.endpoint = firstVariable({"HF_ENDPOINT"}, "https://huggingface.co"),
            .token = token,
            .cacheFolder = toPath(firstVariable({"HF_HUB_CACHE"}, home + "/hub")),
            .certificates =
                toPath(firstVariable({"SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_DIR"}))};
}

QString parseHubId(const QString& text)
{
    QString name = text.trimmed();
    if (name.startsWith("huggingface.co/") || name.startsWith("hf.co/"))
        name.prepend("https://");
    if (name.startsWith("https://") || name.startsWith("http://"))
        name = QUrl(name).path().section('/', 1, 2);
    else if (name.endsWith('/'))
        name.chop(1);
    // The hub forbids "--", which is what lets it stand for the slash in a folder's name.
    static const QRegularExpression valid(R"(\A(?!.*(--|\.\.))\w[\w.-]{0,95}/\w[\w.-]{0,95}\z)");
    return valid.match(name).hasMatch() ? name : QString();
}

QString requireHubId(const QString& text)
{
    QString hubId = parseHubId(text);
    if (hubId.isEmpty())
        throw Error({.cause = {NIBBLE_TR("\"%1\" is not the name of a hub model."), text.toStdString()},
                     .remedy = {NIBBLE_TR("Give it as owner/name, or as a link to the model's page.")}});
    return hubId;
}

} // namespace nibble
