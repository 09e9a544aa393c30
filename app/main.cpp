#include "app/cli/run_command_line.h"
#include "app/cli/terminal.h"
#include "app/cli/window_arguments.h"
#include "app/services/services.h"
#include "app/ui/run_window.h"

#include <QApplication>
#include <QMessageBox>

#include <clocale>
#include <csignal>
#include <iostream>

namespace {

using namespace nibble;

void prepareApplication()
{
    QCoreApplication::setApplicationName("nibble");
    std::setlocale(LC_NUMERIC, "C"); // Qt has just set the user's, which would reach the libraries' strtod and printf
    std::signal(SIGXFSZ, SIG_IGN);   // a file that cannot grow then gives an error, which the user can read
}

/// Qt aborts when it finds no display, so look first.
bool displayNamed()
{
    return !firstVariable({"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}).isEmpty();
}

int reportNoDisplay(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    Language language;
    language.use({});
    std::cerr
        << describe(
               {.cause = {NIBBLE_TR("There is no display to open the window on.")},
                .remedy = {NIBBLE_TR(
                    "Run \"nibble quickstart\" to chat in this terminal, or \"nibble --help\" for all commands.")}})
               .toStdString()
        << '\n';
    return 1;
}

/// A display that is named but does not answer is fatal to Qt. This ends the program in words, not with a core dump.
void exitOnFatal(QtMsgType type, const QMessageLogContext&, const QString& message)
{
    if (type != QtFatalMsg) {
        std::cerr << message.toStdString() << '\n';
        return;
    }
    std::cerr
        << Message(
               NIBBLE_TR(
                   "The window cannot open on this display. Check DISPLAY, or run \"nibble quickstart\" to chat in this terminal."))
               .english()
        << '\n';
    std::_Exit(1);
}

int openWindow(int argc, char** argv, const QStringList& locations)
{
    const QtMessageHandler usual = qInstallMessageHandler(exitOnFatal);
    const QApplication application(argc, argv);
    qInstallMessageHandler(usual);
    prepareApplication();
    try {
        Services services(ServicesOptions::fromEnvironment());
        return runWindow(services, locations);
    } catch (const std::exception& exception) {
        Language language;
        language.use({});
        QMessageBox box(QMessageBox::Critical, "Nibble", describe(asError(exception)));
        box.setTextFormat(Qt::PlainText);
        std::cerr << box.text().toStdString() << '\n';
        box.exec();
        return 1;
    }
}

} // namespace

int main(int argc, char** argv)
{
    openClosedStreams();
    const std::vector<std::string> words(argv + 1, argv + argc);
    int noWords = 1; // Qt would take some of them for its own
    if (const std::optional<QStringList> locations = windowArguments(words))
        return displayNamed() ? openWindow(noWords, argv, *locations) : reportNoDisplay(noWords, argv);
    const QCoreApplication application(noWords, argv);
    prepareApplication();
    return runCommandLine(words);
}
