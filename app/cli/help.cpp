#include "app/cli/help.h"

#include "app/cli/console.h"
#include "app/services/wording.h"

namespace nibble {

std::string synopsisOf(const Command& command)
{
    std::string synopsis = std::string("nibble ") + command.name;
    for (const Option& option : command.options) {
        if (option.required)
            synopsis += " " + option.spelling();
        else if (option.positional())
            synopsis += " [" + option.spelling() + "]";
    }
    return synopsis + " [OPTIONS]";
}

std::string generalHelp()
{
    Table rows;
    for (const Command& command : commands())
        rows.push_back({"", command.name, translated(command.summary)});
    return (translated(NIBBLE_TR("Nibble shrinks language models and chats with them on your own computer.")) + "\n\n" +
            translated({NIBBLE_TR("Usage: %1"), "nibble [COMMAND] [OPTIONS]"}) + "\n\n" + aligned(rows) + "\n" +
            translated(NIBBLE_TR(
                "With no command, it opens the window; given a path or a hub name, the window offers to import it. \"nibble COMMAND --help\" lists a command's options, and \"nibble --version\" shows the version.")) +
            "\n")
        .toStdString();
}

std::string helpFor(const Command& command)
{
    Table rows;
    for (const Option& option : command.options)
        rows.push_back({"", QString::fromStdString(option.spelling()), translated(option.help)});
    return (translated(command.summary) + ".\n\n" + translated({NIBBLE_TR("Usage: %1"), synopsisOf(command)}) + "\n\n" +
            aligned(rows))
        .toStdString();
}

} // namespace nibble
