#include "core/model/dialects/plain_yaml.h"

#include "core/base/foreign_file.h"
#include "core/base/unicode.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

namespace nibble {
namespace {

std::string_view withoutBlanks(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::string jsonString(std::string_view text)
{
    return Setting::of(std::string(text)).toJson();
}

std::string scalarAsJson(std::string_view text)
{
    if (text.size() >= 2 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0])
        return jsonString(text.substr(1, text.size() - 2));
    if (text.empty() || text == "~")
        return "null";
    if (std::string word = asciiLowerCase(text);
        word == "null" || word == "true" || word == "false" || word == "[]" || word == "{}")
        return word;
    double number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool isNumber = failure == std::errc() && end == text.data() + text.size() && std::isfinite(number);
    return isNumber ? Setting::of(number).toJson() : jsonString(text);
}

} // namespace

Setting readPlainYaml(const std::filesystem::path& file)
{
    const std::string text = readTextFile(file);
    rejectForeignFile(file, text);
    std::string json;    // the members so far, each with a comma after it, which the parser allows
    std::string closing; // of the list or table that is open
    bool awaitsValue = false;
    const auto finishMember = [&] { json += awaitsValue ? "null," : std::exchange(closing, ""); };
    int number = 0;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        ++number;
        end = std::min(text.find('\n', start), text.size());
        const std::string_view whole = std::string_view(text).substr(start, end - start);
        const std::string_view line = withoutBlanks(whole.substr(0, whole.find(" #")));
        if (line.empty() || line.starts_with('#') || line == "---")
            continue;
        const bool item = line.starts_with("- ");
        const bool nested = item || whole.starts_with(' ');
        const std::size_t colon = line.ends_with(':') ? line.size() - 1 : line.find(": ");
        if (!nested) {
            finishMember();
        } else if (awaitsValue) {
            json += item ? "[" : "{";
            closing = item ? "]," : "},";
        }
        if ((!item && colon == std::string_view::npos) || (nested && closing != (item ? "]," : "},")))
            throw Error({file,
                         {NIBBLE_TR("Line %1 is not a setting of the form \"name: value\"."), number},
                         NIBBLE_TR("Correct the file, or download it again.")});
        const std::string_view value = withoutBlanks(line.substr(item ? 2 : colon + 1));
        awaitsValue = !nested && value.empty();
        json += (item ? "" : jsonString(line.substr(0, colon)) + ":") + (awaitsValue ? "" : scalarAsJson(value) + ",");
    }
    finishMember();
    return Setting::parse("{" + json + "}", file);
}

} // namespace nibble
