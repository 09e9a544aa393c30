#include "app/cli/commands.h"

#include "app/cli/invocation.h"
#include "core/base/files.h"
#include "core/base/unicode.h"
#include "core/model/model_folder.h"

#include <nlohmann/json.hpp>

namespace nibble {
namespace {

ChatTemplate templateAt(Invocation& call, const std::string& model)
{
    const std::filesystem::path path = call.locate(model);
    if (!std::filesystem::is_directory(path) && !isWeightsName(path) && path.extension() != ".json")
        return {readTextFile(path), path};
    const Checkpoint checkpoint = call.check(model);
    if (checkpoint.chatTemplate)
        return *checkpoint.chatTemplate;
    checkpoint.requireUsable();
    call.showWarnings(checkpoint);
    throw Error({.file = path,
                 .cause = {NIBBLE_TR("This model has no chat template that Nibble can use.")},
                 .remedy = {NIBBLE_TR("Name a model made for chat, or a Jinja file.")}});
}

} // namespace

void tokenizeCommand(Invocation& call)
{
    const Arguments& arguments = call.arguments();
    const std::filesystem::path model = call.locate(arguments.text("MODEL"));
    const std::filesystem::path file = arguments.text("--file");
    const std::string text = readFile(file);
    if (!isValidUtf8(text))
        throw Error({.file = file,
                     .cause = {NIBBLE_TR("The text is not valid UTF-8.")},
                     .remedy = {NIBBLE_TR("Save it as UTF-8.")}});
    const Repairs repairs = call.repairsOf(arguments.text("MODEL"));
    const std::filesystem::path& chosen = repairs.tokenizer.empty() ? repairs.base : repairs.tokenizer;
    const auto tokenizer = openTokenizer(chosen.empty() ? model : chosen);
    const std::vector<Token> tokens = tokenizer->encode(text);
    if (call.json())
        call.console().printJson({{"tokens", tokens}, {"decoded", tokenizer->decode(tokens)}});
    else
        call.console().printLine(Json(tokens).dump());
}

void templateCommand(Invocation& call)
{
    const Arguments& arguments = call.arguments();
    const ChatTemplate chatTemplate = templateAt(call, arguments.text("MODEL"));
    const std::string text = chatTemplate.render(readJsonObject(arguments.text("--file")), arguments.time("--now"));
    if (call.json())
        call.console().printJson({{"text", text}});
    else
        call.console().print(text);
}

} // namespace nibble
