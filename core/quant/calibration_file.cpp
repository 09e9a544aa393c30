#include "core/quant/calibration_file.h"

#include "core/base/json.h"
#include "core/base/unicode.h"

#include <nlohmann/json.hpp>

#include <map>
#include <sstream>
#include <utility>

namespace nibble {
namespace {

constexpr const char* blanks = " \t\n";

Json objectIn(const std::string& line)
{
    if (line[line.find_first_not_of(blanks)] != '{')
        return {};
    try {
        return parseJson(line, {});
    } catch (const Error&) {
        return {};
    }
}

/// The first of two spellings that `object` has; null if it has neither, or is no object.
const Json& memberOf(const Json& object, const char* key, const char* otherKey)
{
    static const Json none;
    for (const char* spelling : {key, otherKey})
        if (object.contains(spelling))
            return object[spelling];
    return none;
}

/// Content is a text, or a list of parts, of which the texts count. A tool call has none.
std::optional<std::string> textOf(const Json& content)
{
    if (content.is_string())
        return content.get<std::string>();
    if (!content.is_array() && !content.is_null())
        return {};
    std::string text;
    for (const Json& part : content)
        if (const Json& words = memberOf(part, "text", "text"); words.is_string())
            text += words.get<std::string>();
    return text;
}

std::optional<Passage> passageOf(const Json& record)
{
    static const std::map<std::string, std::string> spellings{{"system", "system"},
                                                              {"developer", "system"},
                                                              {"assistant", "assistant"},
                                                              {"gpt", "assistant"},
                                                              {"model", "assistant"}};
    const Json& turns = memberOf(record, "messages", "conversations");
    if (const Json& text = memberOf(record, "text", "text"); !turns.is_array())
        return text.is_string() ? std::optional(Passage{.text = text.get<std::string>()}) : std::nullopt;
    Passage chat;
    for (const Json& turn : turns) {
        const Json& role = memberOf(turn, "role", "from");
        const std::optional<std::string> content = textOf(memberOf(turn, "content", "value"));
        if (!role.is_string() || !content)
            return {};
        // What tools and other parties say reaches the model as a user's words do.
        const auto known = spellings.find(asciiLowerCase(role.get<std::string>()));
        if (!content->empty())
            chat.messages.push_back({known != spellings.end() ? known->second : "user", *content});
    }
    return chat;
}

Error noText(const std::filesystem::path& file)
{
    return Error({.file = file,
                  .cause = NIBBLE_TR("It holds no text to calibrate on."),
                  .remedy = NIBBLE_TR("Choose another file, or none to use the built-in text.")});
}

} // namespace

CalibrationFile readCalibrationFile(const std::filesystem::path& file)
{
    CalibrationFile result{.text = readTextFile(file)};
    std::istringstream lines(result.text);
    bool first = true;
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        if (line.find_first_not_of(blanks) == std::string::npos)
            continue;
        const Json record = objectIn(line);
        std::optional<Passage> passage = passageOf(record);
        if (std::exchange(first, false) && !passage) {
            result.unknownJson = line[line.find_first_not_of(blanks)] == '{';
            return result;
        }
        if (!passage)
            throw Error(
                {.file = file,
                 .cause = {NIBBLE_TR("Line %1 is not a chat or a text in JSON, as the lines before it are."), number},
                 .remedy = NIBBLE_TR("Correct or remove that line.")});
        if (!passage->text.empty() || !passage->messages.empty())
            result.records.push_back(std::move(*passage));
    }
    if (result.records.empty())
        throw noText(file);
    return result;
}

} // namespace nibble
