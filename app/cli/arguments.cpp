#include "app/cli/arguments.h"

#include "core/base/error.h"
#include "gpu/devices/device.h"

#include <QDateTime>
#include <QRegularExpression>

#include <charconv>
#include <cmath>

namespace nibble {
namespace {

template <typename Number>
std::optional<Number> parseExactly(std::string_view text)
{
    Number value{};
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && stop == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

} // namespace

std::string Option::spelling() const
{
    return (*alias ? std::string(alias) + ", " : "") + name + (*value ? std::string(" ") + value : "");
}

Arguments::Arguments(const Command* command, std::map<std::string, std::string> values)
    : m_command(command), m_values(std::move(values))
{
    if (!command || has("--help"))
        return;
    for (const Option& option : command->options)
        check(option);
    if (has("--raw") && has("--system"))
        throw Error({.cause = {NIBBLE_TR("--raw uses no chat template, so it has no place for --system.")},
                     .remedy = {NIBBLE_TR("Leave out one of the two.")}});
}

void Arguments::check(const Option& option) const
{
    const auto require = [&](bool holds, const Message& cause) {
        if (!holds)
            throw Error({.cause = cause, .remedy = {NIBBLE_TR("See \"nibble %1 --help\"."), m_command->name}});
    };
    const char* name = option.name;
    if (!has(name))
        return require(!option.required, {NIBBLE_TR("%1 is missing."), name});

    const std::string value = text(name);
    const auto inRange = [&](auto parsed) { return parsed && *parsed >= option.least && *parsed <= option.most; };
    switch (option.kind) {
    case Option::Kind::Whole:
        return require(inRange(parseExactly<int>(value)),
                       {NIBBLE_TR("%1 takes a whole number from %2 to %3, not \"%4\"."), name,
                        static_cast<int>(option.least), static_cast<int>(option.most), value});
    case Option::Kind::Number:
        return require(inRange(parseExactly<double>(value)),
                       {NIBBLE_TR("%1 takes a number from %2 to %3, written with a decimal point, not \"%4\"."), name,
                        option.least, option.most, value});
    case Option::Kind::Seed:
        return require(parseExactly<std::uint64_t>(value).has_value(),
                       {NIBBLE_TR("%1 takes a whole number that is not negative, not \"%2\"."), name, value});
    case Option::Kind::Size:
        return require(
            size(name).has_value(),
            {NIBBLE_TR("%1 takes a number of bytes, or a size such as 512MB or 7.5GB, not \"%2\"."), name, value});
    case Option::Kind::Choice:
        return require(QString(option.value).split('|').contains(QString::fromStdString(value)),
                       {NIBBLE_TR("%1 takes one of %2, not \"%3\"."), name, option.value, value});
    case Option::Kind::Time:
        return require(time(name).has_value(),
                       {NIBBLE_TR("%1 takes a time such as 2026-03-09T14:05:00, not \"%2\"."), name, value});
    case Option::Kind::Tokens:
        return require(!tokens(name).empty(),
                       {NIBBLE_TR("%1 takes token ids such as 1,2,3, not \"%2\"."), name, value});
    case Option::Kind::Device:
        parseDeviceRequest(value);
        return;
    case Option::Kind::Text:
        return require(!value.empty() || std::string_view(option.value) == "TEXT", {NIBBLE_TR("%1 is empty."), name});
    case Option::Kind::Flag:
        return;
    }
}

std::string Arguments::text(const std::string& name) const
{
    return has(name) ? m_values.at(name) : std::string();
}

int Arguments::whole(const std::string& name, int fallback) const
{
    return parseExactly<int>(text(name)).value_or(fallback);
}

float Arguments::number(const std::string& name, float fallback) const
{
    return static_cast<float>(parseExactly<double>(text(name)).value_or(fallback));
}

std::uint64_t Arguments::seed(std::uint64_t fallback) const
{
    return parseExactly<std::uint64_t>(text("--seed")).value_or(fallback);
}

std::optional<std::uint64_t> Arguments::size(const std::string& name) const
{
    static const QRegularExpression form(R"(\A(\d+(?:\.\d+)?(?:e\d+)?) ?(?:([kmgt])(?:i?b)?|b)?\z)");
    const QRegularExpressionMatch match = form.match(QString::fromStdString(text(name)).toLower());
    const auto power = match.captured(2).isEmpty() ? 0 : 1 + QString("kmgt").indexOf(match.captured(2));
    const double bytes = std::ldexp(match.captured(1).toDouble(), 10 * static_cast<int>(power));
    return match.hasMatch() && bytes < 0x1p62 ? std::optional(static_cast<std::uint64_t>(bytes)) : std::nullopt;
}

std::optional<std::tm> Arguments::time(const std::string& name) const
{
    const QDateTime parsed = QDateTime::fromString(QString::fromStdString(text(name)), Qt::ISODate);
    if (!parsed.isValid())
        return {};
    const QDate date = parsed.date();
    return std::tm{.tm_sec = parsed.time().second(),
                   .tm_min = parsed.time().minute(),
                   .tm_hour = parsed.time().hour(),
                   .tm_mday = date.day(),
                   .tm_mon = date.month() - 1,
                   .tm_year = date.year() - 1900,
                   .tm_wday = date.dayOfWeek() % 7,
                   .tm_yday = date.dayOfYear() - 1};
}

std::vector<std::int32_t> Arguments::tokens(const std::string& name) const
{
    std::vector<std::int32_t> ids;
    for (const QString& part : QString::fromStdString(text(name)).split(',')) {
        const auto id = parseExactly<std::int32_t>(part.trimmed().toStdString());
        if (!id)
            return {};
        ids.push_back(*id);
    }
    return ids;
}

} // namespace nibble
