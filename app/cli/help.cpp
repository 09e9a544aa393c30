#include "app/cli/help.h"

#include "app/cli/console.h"
#include "app/services/wording.h"

namespace nibble {
namespace {

QString spelling(const Option& option)
{
    return (QString(*option.alias ? option.alias : "") + (*option.alias ? ", " : "") + option.name + " " + option.value)
        .trimmed();
}

} // namespace

std::string generalHelp()
{
    Table rows;
    for (const Command& command : commands())
        rows.push_back({"", command.name, translated(command.summary)});
    return (translated(NIBBLE_TR("Nibble shrinks language models and chats with them on your own computer.")) + "\n\n" +
            translated({NIBBLE_TR("Usage: %1"), "nibble [COMMAND] [OPTIONS]"}) + "\n\n" + aligned(rows) + "\n" +
            translated(NIBBLE_TR(
                "With no command, it opens the window. \"nibble COMMAND --help\" lists a command's options, and \"nibble --version\" shows the version.")) +
            "\n")
        .toStdString();
}

std::string helpFor(const Command& command)
{
    QString usage = QString("nibble ") + command.name;
    Table rows;
    for (const Option& option : command.options) {
        if (option.required)
            usage += " " + spelling(option);
        else if (option.positional())
            usage += " [" + spelling(option) + "]";
        rows.push_back({"", spelling(option), translated(option.help)});
    }
    return (translated(command.summary) + ".\n\n" +
            translated({NIBBLE_TR("Usage: %1"), usage.toStdString() + " [OPTIONS]"}) + "\n\n" + aligned(rows))
        .toStdString();
}

} // namespace nibble
