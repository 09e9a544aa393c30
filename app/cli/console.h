#pragma once
#include "core/base/json.h"
#include "core/base/message.h"

#include <QElapsedTimer>
#include <QStringList>

namespace nibble {

using Table = std::vector<QStringList>;

/// One line for each row, with the columns lined up.
QString aligned(const Table& rows);

/// Results go to standard output; notices and progress to standard error. Text from models and files cannot steer a
/// terminal: its control characters are dropped there.
class Console {
public:
    /// These throw if the output cannot be written.
    void print(std::string_view text);
    void printLine(const std::string& text) { print(text + '\n'); }
    void printMessage(const Message& message);
    void printJson(const Json& object);
    /// For a failure's report, which has nowhere to report its own.
    void printJsonQuietly(const Json& object);
    bool printedAnything() const { return m_printed; }

    void notice(const QString& text);
    void notice(const Message& message);
    /// Leaves the cursor on the line.
    void prompt(const QString& text);

    /// A bar on a terminal; otherwise a line now and then. `secondsLeft` is negative while not known.
    void progress(const QString& label, double fraction, double secondsLeft);
    void endProgress();

private:
    void drawBar(const QString& label, double fraction, const QString& figures);

    bool m_printed = false;
    bool m_barShown = false;
    QElapsedTimer m_sinceProgress;
};

} // namespace nibble
