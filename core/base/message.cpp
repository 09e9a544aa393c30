#include "core/base/message.h"

#include <array>
#include <charconv>

namespace nibble {
namespace {

std::string formatNumber(double number, std::chars_format format, int precision)
{
    std::array<char, 64> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number, format, precision).ptr};
}

std::string formatInEnglish(const Argument& argument)
{
    if (const auto* text = std::get_if<std::string>(&argument.value))
        return *text;
    if (const auto* whole = std::get_if<std::int64_t>(&argument.value))
        return std::to_string(*whole);
    if (const auto* bytes = std::get_if<Bytes>(&argument.value))
        return formatBytes(*bytes);
    return formatNumber(std::get<double>(argument.value), std::chars_format::general, 6);
}

} // namespace

std::string Message::english() const
{
    return fillPattern(pattern, arguments, formatInEnglish);
}

std::string fillPattern(std::string_view pattern, const std::vector<Argument>& arguments,
                        const std::function<std::string(const Argument&)>& format)
{
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1] - '0' : 0;
        if (number >= 1 && number <= 9 && number <= std::ssize(arguments)) {
            text += format(arguments[number - 1]);
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

std::string formatBytes(Bytes bytes)
{
    constexpr double kilo = 1024, mega = kilo * kilo, giga = mega * kilo;
    const auto count = static_cast<double>(bytes.count);
    if (count >= giga / 10)
        return formatNumber(count / giga, std::chars_format::fixed, 1) + " GB";
    if (count >= mega)
        return formatNumber(count / mega, std::chars_format::fixed, 0) + " MB";
    if (count >= kilo)
        return formatNumber(count / kilo, std::chars_format::fixed, 0) + " KB";
    return std::to_string(bytes.count) + (bytes.count == 1 ? " byte" : " bytes");
}

} // namespace nibble
