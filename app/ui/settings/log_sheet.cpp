#include "app/ui/settings/log_sheet.h"

#include "app/services/log.h"
#include "app/ui/widgets/phrases.h"

#include <QDesktopServices>
#include <QScrollBar>
#include <QTextBrowser>

namespace nibble::ui {

LogSheet::LogSheet(QWidget* host, const Log& log) : Sheet(host, tr("Log"), 880)
{
    auto* lines = new QTextBrowser;
    lines->setAccessibleName(tr("The end of the log"));
    lines->setFont(Type{12, 16, QFont::Normal, Face::Code}.font());
    lines->setFrameShape(QFrame::NoFrame);
    lines->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    lines->viewport()->setAutoFillBackground(false);
    const auto refresh = [lines, &log] {
        const QScrollBar* bar = lines->verticalScrollBar();
        if (bar->value() < bar->maximum() || lines->textCursor().hasSelection()) // the user is reading
            return;
        lines->setPlainText(log.tail());
        lines->moveCursor(QTextCursor::End);
    };
    connect(&log, &Log::changed, lines, refresh);

    Button* whole = (new Button(tr("Open the file")))->onClick(this, [this, &log] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(toText(log.file()))))
            setSubtitle(
                tr("The desktop has no program that opens %1. Open it in a text editor.").arg(toText(log.file())));
    });
    Button* done = (new Button(tr("Done"), Button::Filled))->onClick(this, [this] { close(); });
    setSubtitle(Phrases::place(log.file()));
    setFixedCardHeight(560);
    setContent(column({(new Panel(Color::Bg))->holding(column({lines}, 0, {8, 8, 4, 8}))}, 0,
                      {metric::sheetMargin, 0, metric::sheetMargin, 24}),
               row({whole, Stretch{}, done}));
    open(done);
    refresh();
}

} // namespace nibble::ui
