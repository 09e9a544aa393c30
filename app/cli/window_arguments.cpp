#include "app/cli/window_arguments.h"

#include "app/cli/arguments.h"
#include "app/services/hub_options.h"

#include <QFileInfo>
#include <QUrl>

namespace nibble {

std::optional<QStringList> windowArguments(const std::vector<std::string>& words)
{
    if (!words.empty() && (words[0] == "help" || findCommand(words[0])))
        return {};
    QStringList locations;
    for (const std::string& each : words) {
        const QString word = QString::fromStdString(each);
        const bool exists = QFileInfo::exists(word);
        if (word.startsWith('-') || (!exists && !word.contains('/')))
            return {};
        if (!exists && word.startsWith("file:"))
            locations << QUrl(word).toLocalFile();
        else if (!exists && (namesHubModel(word) || word.contains("://")))
            locations << word;
        else
            locations << QFileInfo(word).absoluteFilePath();
    }
    return locations;
}

} // namespace nibble
