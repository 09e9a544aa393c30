#include "app/services/wording.h"

#include "gpu/devices/card_reader.h"
#include "gpu/devices/fit_words.h"
#include "gpu/devices/reasons.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace nibble {
namespace {

std::string formatInLocale(const Argument& argument)
{
    if (const auto* text = std::get_if<std::string>(&argument.value))
        return *text;
    if (const auto* whole = std::get_if<std::int64_t>(&argument.value))
        return QLocale().toString(static_cast<qlonglong>(*whole)).toStdString();
    if (const auto* bytes = std::get_if<Bytes>(&argument.value))
        return formatSize(bytes->count).toStdString();
    return QLocale().toString(std::get<double>(argument.value), 'g', 6).toStdString();
}

} // namespace

QString translated(const Message& message)
{
    const std::string pattern = QCoreApplication::translate("core", message.pattern).toStdString();
    return QString::fromStdString(fillPattern(pattern, message.arguments, formatInLocale));
}

QString describe(const Problem& problem)
{
    QString text = translated(problem.cause);
    if (!problem.file.empty())
        text.prepend(toText(problem.file) + ": ");
    if (!problem.remedy.empty())
        text += " " + translated(problem.remedy);
    return text;
}

QString describe(const Fallback& fallback)
{
    const Problem& problem = fallback.problem;
    return describe(Problem{.cause = problem.cause}) + ' ' +
           describe(Problem{.cause = fallback.outcome, .remedy = problem.remedy});
}

QString describe(const Fit& fit)
{
    QStringList sentences;
    for (const Message& sentence : explainFit(fit))
        sentences.append(translated(sentence));
    return sentences.join(' ');
}

QStringList describe(const CardSensors& sensors)
{
    QStringList known;
    if (sensors.loadPercent)
        known << translated({NIBBLE_TR("%1% busy"), *sensors.loadPercent});
    if (sensors.celsius)
        known << translated({NIBBLE_TR("%1 °C"), *sensors.celsius});
    return known;
}

QString formatSize(std::uint64_t bytes)
{
    if (bytes < 1024) {
        const int count = static_cast<int>(bytes); // lupdate sees no plural behind a cast
        return QCoreApplication::translate("core", "%Ln bytes", nullptr, count);
    }
    return QString::fromStdString(formatBytes({bytes})).replace('.', QLocale().decimalPoint());
}

QString formatDuration(double seconds)
{
    if (seconds < 57.5) {
        const long rounded = seconds < 20 ? std::lround(seconds) : std::lround(seconds / 5) * 5;
        return translated({NIBBLE_TR("%1 s"), std::max(1L, rounded)});
    }
    const long minutes = std::lround(seconds / 60);
    if (minutes < 60)
        return translated({NIBBLE_TR("%1 min"), minutes});
    return translated({NIBBLE_TR("%1 h %2 min"), minutes / 60, minutes % 60});
}

} // namespace nibble
