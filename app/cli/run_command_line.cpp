#include "app/cli/run_command_line.h"

#include "app/cli/completion.h"
#include "app/cli/help.h"
#include "app/cli/invocation.h"
#include "app/cli/manual_page.h"
#include "core/base/version.h"

#include <nlohmann/json.hpp>

namespace nibble {

int runCommandLine(const std::vector<std::string>& words)
{
    Language language;
    language.use(Settings::storedLanguage(ServicesOptions::fromEnvironment().databaseFile()));
    Console console;
    bool json = std::ranges::find(words, "--json") != words.end();
    int status = 2;
    try {
        if (!words.empty() && (words[0] == "--complete" || words[0] == "--manual")) {
            console.print(words[0] == "--manual" ? manualPage() : completionsOf(std::span(words).subspan(1)));
            return 0;
        }
        const Arguments arguments = parseArguments(words);
        json = arguments.has("--json");
        status = 1;
        if (arguments.has("--version")) {
            console.printLine(std::string("nibble ") + version());
        } else if (arguments.has("--help")) {
            console.print(arguments.command() ? helpFor(*arguments.command()) : generalHelp());
        } else {
            Invocation invocation(arguments, console);
            arguments.command()->run(invocation);
        }
        return 0;
    } catch (const std::exception& exception) {
        const Error error = asError(exception);
        const Problem& problem = error.problem();
        console.notice("nibble: " + describe(problem));
        if (json && !console.printedAnything())
            console.printJsonQuietly({{"error", describe(problem).toStdString()}, {"file", problem.file.string()}});
        return status;
    }
}

} // namespace nibble
