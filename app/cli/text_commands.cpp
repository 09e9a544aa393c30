#include "app/cli/commands.h"

#include "app/cli/invocation.h"
#include "core/base/files.h"
#include "core/base/unicode.h"
#include "core/model/model_folder.h"
#include "core/model/tokenizer_search.h"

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

std::shared_ptr<const Tokenizer> tokenizerOf(const std::filesystem::path& model, const Repairs& repairs)
{
    if (repairs.tokenizer.empty())
        return openTokenizer(repairs.base.empty() ? model : repairs.base);
    Findings unwanted; // the model's settings, such as its added tokens, hold for a chosen file too
    return searchTokenizer(ModelFolder(model, repairs.base), {.chosen = repairs.tokenizer}, unwanted).tokenizer;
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
    const auto tokenizer = tokenizerOf(model, call.repairsOf(arguments.text("MODEL")));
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
