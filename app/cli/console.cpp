#include "app/cli/console.h"

#include "app/cli/terminal.h"
#include "app/services/wording.h"
#include "core/base/files.h"

#include <nlohmann/json.hpp>

#include <cerrno>

namespace nibble {
namespace {

constexpr int barMilliseconds = 100;
constexpr int lineMilliseconds = 5000;

bool writeTo(std::FILE* stream, std::string_view text)
{
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
}

bool writeAsText(std::FILE* stream, std::string_view text)
{
    if (!isTerminal(stream))
        return writeTo(stream, text);
    QString shown = QString::fromUtf8(QByteArrayView(text));
    shown.removeIf([](QChar each) { return each.category() == QChar::Other_Control && each != '\n' && each != '\t'; });
    return writeTo(stream, shown.toStdString());
}

std::string jsonLine(const Json& object)
{
    return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace

QString aligned(const Table& rows)
{
    std::vector<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max<std::size_t>(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            text += column + 1 < row.size() ? row[column].leftJustified(widths[column] + 2) : row[column] + '\n';
    }
    return text;
}

void Console::print(std::string_view text)
{
    endProgress();
    m_printed = true;
    if (!writeAsText(stdout, text))
        throw fileError("/dev/stdout", {errno, std::generic_category()});
}

void Console::printMessage(const Message& message)
{
    printLine(translated(message).toStdString());
}

void Console::printJson(const Json& object)
{
    print(jsonLine(object));
}

void Console::printJsonQuietly(const Json& object)
{
    writeTo(stdout, jsonLine(object));
}

void Console::notice(const QString& text)
{
    prompt(text + '\n');
}

void Console::notice(const Message& message)
{
    notice(translated(message));
}

void Console::prompt(const QString& text)
{
    endProgress();
    writeAsText(stderr, text.toStdString());
}

void Console::progress(const QString& label, double fraction, double secondsLeft)
{
    const bool bar = isTerminal(stderr) && qgetenv("TERM") != "dumb";
    if (!m_sinceProgress.isValid())
        m_sinceProgress.start();
    if (!m_sinceProgress.hasExpired(bar ? barMilliseconds : lineMilliseconds))
        return;
    m_sinceProgress.start();
    const int percent = static_cast<int>(fraction * 100);
    const QString figures =
        secondsLeft < 0
            ? translated({NIBBLE_TR("%1%"), percent})
            : translated({NIBBLE_TR("%1%, about %2 left"), percent, formatDuration(secondsLeft).toStdString()});
    if (bar)
        drawBar(label, fraction, figures);
    else
        writeAsText(stderr, (label + ": " + figures + '\n').toStdString());
}

void Console::drawBar(const QString& label, double fraction, const QString& figures)
{
    const int room = terminalWidth() - 1;
    const int cells = std::clamp<int>(room - label.size() - 30, 0, 24);
    const int full = std::clamp(static_cast<int>(fraction * cells), 0, cells);
    const QString bar = cells > 0 ? " [" + QString(full, '#') + QString(cells - full, '-') + "] " : QString(" ");
    writeTo(stderr, "\r" + (label + bar + figures).left(room).toStdString() + "\x1b[K");
    m_barShown = true;
}

void Console::endProgress()
{
    if (std::exchange(m_barShown, false))
        writeTo(stderr, "\r\x1b[K");
    m_sinceProgress.invalidate();
}

} // namespace nibble
