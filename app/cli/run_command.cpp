#include "app/cli/commands.h"

#include "app/cli/terminal.h"
#include "app/cli/terminal_chat.h"

#include <nlohmann/json.hpp>

namespace nibble {
namespace {

std::string wholeInput(const std::stop_token& stop)
{
    std::string text;
    while (const auto line = readInputLine(stop))
        text += (text.empty() ? "" : "\n") + *line;
    return text;
}

} // namespace

void runCommand(Invocation& call)
{
    const Arguments& arguments = call.arguments();
    TerminalChat chat(call, call.open(arguments.text("MODEL")));
    if (!arguments.has("--prompt") && !call.json())
        return chat.converse();

    const std::stop_token stop = call.interrupts().token();
    const Reply reply = chat.answer(arguments.has("--prompt") ? arguments.text("--prompt") : wholeInput(stop));
    constexpr std::array stopReasons{"finished", "length", "context_full", "stopped"};
    if (call.json())
        call.console().printJson({{"text", reply.text},
                                  {"tokens", reply.tokens},
                                  {"prompt_tokens", reply.promptTokens},
                                  {"stop_reason", stopReasons.at(static_cast<std::size_t>(reply.stopReason))},
                                  {"device", call.compute().device.id()},
                                  {"device_bytes", chat.model().deviceBytes()},
                                  {"prompt_seconds", reply.promptSeconds},
                                  {"reply_seconds", reply.replySeconds}});
    Progress(stop).report(1);
}

} // namespace nibble
