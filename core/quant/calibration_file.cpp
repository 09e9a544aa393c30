#include "core/quant/calibration_file.h"

#include "core/base/json.h"
#include "core/base/unicode.h"

#include <nlohmann/json.hpp>

#include <map>
#include <sstream>

namespace nibble {
namespace {

constexpr const char* blanks = " \t\n";

std::string_view withoutIndent(std::string_view text)
{
    return text.substr(std::min(text.find_first_not_of(blanks), text.size()));
}

/// A blank line, a comment, or the fence that a chat program puts around code.
bool isAside(std::string_view line)
{
    return line.empty() || line.starts_with('#') || line.starts_with("//") || line.starts_with("```");
}

/// Null if it is not JSON.
Json jsonIn(std::string_view text)
try {
    return parseJson(text, {});
} catch (const Error&) {
    return {};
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

/// None unless each entry is a record.
std::vector<Passage> recordsInList(std::string_view text)
{
    std::vector<Passage> records;
    for (const Json& record : jsonIn(text)) {
        std::optional<Passage> passage = passageOf(record);
        if (!passage)
            return {};
        records.push_back(std::move(*passage));
    }
    return records;
}

void readLines(const std::filesystem::path& file, CalibrationFile& result)
{
    std::istringstream lines(result.text);
    int number = 0;
    for (std::string whole; std::getline(lines, whole);) {
        ++number;
        const std::string_view line = withoutIndent(whole);
        if (isAside(line))
            continue;
        std::optional<Passage> passage = line.starts_with('{') ? passageOf(jsonIn(line)) : std::nullopt;
        if (!passage && result.records.empty()) {
            result.unknownJson = line.starts_with('{');
            return;
        }
        if (!passage)
            throw Error(
                {.file = file,
                 .cause = {NIBBLE_TR("Line %1 is not a chat or a text in JSON, as the lines before it are."), number},
                 .remedy = NIBBLE_TR("Correct or remove that line.")});
        result.records.push_back(std::move(*passage));
    }
}

} // namespace

CalibrationFile readCalibrationFile(const std::filesystem::path& file)
{
    CalibrationFile result{.text = readTextFile(file)};
    const std::string_view text = withoutIndent(result.text);
    if (text.starts_with('[') && withoutIndent(text.substr(1)).starts_with('{')) {
        result.records = recordsInList(text);
        result.unknownJson = result.records.empty();
    } else {
        readLines(file, result);
    }
    const auto blank = std::erase_if(
        result.records, [](const Passage& passage) { return passage.text.empty() && passage.messages.empty(); });
    if (text.empty() || (blank > 0 && result.records.empty()))
        throw Error({.file = file,
                     .cause = NIBBLE_TR("It holds no text to calibrate on."),
                     .remedy = NIBBLE_TR("Choose another file, or none to use the built-in text.")});
    return result;
}

} // namespace nibble
