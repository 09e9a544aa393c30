#include "app/cli/arguments.h"

#include "core/base/error.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <span>

namespace nibble {
namespace {

bool asksForHelp(const std::string& word)
{
    return word == "--help" || word == "-h" || word == "help";
}

const Command& commandNamed(const std::string& name)
{
    const Command* found = findCommand(name);
    if (!found)
        throw Error({.cause = {NIBBLE_TR("\"%1\" is not a command."), name},
                     .remedy = {NIBBLE_TR("\"nibble --help\" lists the commands.")}});
    return *found;
}

/// CLI11 would take the next word for the value of "--name=", and any value of "--flag=" for yes.
std::vector<std::string> withEqualsSignsSettled(const Command& command, std::span<const std::string> words)
{
    std::vector<std::string> settled;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string name = words[index].substr(0, words[index].find('='));
        const auto option =
            std::ranges::find_if(command.options, [&](const Option& each) { return each.spelled(name); });
        settled.push_back(words[index]);
        if (option == command.options.end())
            continue;
        if (option->kind == Option::Kind::Flag && name != words[index])
            throw Error({.cause = {NIBBLE_TR("%1 takes no value."), name},
                         .remedy = {NIBBLE_TR("See \"nibble %1 --help\"."), command.name}});
        if (words[index] == name + "=") {
            settled.back() = name;
            settled.emplace_back();
        } else if (option->kind != Option::Kind::Flag && name == words[index] && index + 1 < words.size()) {
            settled.push_back(words[++index]);
        }
    }
    return settled;
}

/// CLI11 only splits the words. Arguments checks the values, so that what it says can be translated.
std::map<std::string, std::string> splitWords(const Command& command, std::vector<std::string> reversedWords)
{
    CLI::App parser;
    parser.set_help_flag();
    parser.allow_extras();
    std::map<std::string, CLI::Option*> declared{{"--help", parser.add_flag("-h,--help")}};
    for (const Option& option : command.options) {
        const std::string names = *option.alias ? std::string(option.alias) + "," + option.name : option.name;
        declared[option.name] = option.kind == Option::Kind::Flag ? parser.add_flag(names) : parser.add_option(names);
        if (!option.positional())
            declared[option.name]->take_last();
    }
    const Message seeHelp{NIBBLE_TR("See \"nibble %1 --help\"."), command.name};
    const std::string lastWord = reversedWords.empty() ? std::string() : reversedWords.front();
    try {
        parser.parse(reversedWords);
    } catch (const CLI::ArgumentMismatch&) {
        throw Error({.cause = {NIBBLE_TR("%1 needs a value."), lastWord}, .remedy = seeHelp});
    }
    for (const std::string& extra : parser.remaining()) {
        if (extra != "--")
            throw Error(
                {.cause = {NIBBLE_TR("\"nibble %1\" does not take \"%2\"."), command.name, extra}, .remedy = seeHelp});
    }
    std::map<std::string, std::string> values;
    for (const auto& [name, option] : declared) {
        if (!option->results().empty())
            values[name] = option->results().back();
    }
    return values;
}

} // namespace

Arguments parseArguments(const std::vector<std::string>& words)
{
    if (words.empty() || asksForHelp(words[0]))
        return {words.size() > 1 ? &commandNamed(words[1]) : nullptr, {{"--help", ""}}};
    if (words[0] == "--version")
        return {nullptr, {{"--version", ""}}};
    const Command& command = commandNamed(words[0]);
    const std::vector<std::string> rest = withEqualsSignsSettled(command, std::span(words).subspan(1));
    return {&command, splitWords(command, {rest.rbegin(), rest.rend()})};
}

} // namespace nibble
