#include "app/ui/markdown/text_view.h"

#include "app/ui/theme/painting.h"
#include "app/ui/widgets/plain_text.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QMenu>
#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>

namespace nibble::ui {

TextView::TextView()
{
    setFrameShape(NoFrame);
    setFont(type::message.font());
    setOpenLinks(false);
    setTextInteractionFlags(Qt::TextBrowserInteraction);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTabStopDistance(type::code.widthOf("    "));
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(0);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &TextView::fitHeight);
    // Dragging a selection past the edge must not move the text inside its own view.
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this] { verticalScrollBar()->setValue(0); });
    connect(this, &TextView::anchorClicked, this, &TextView::offerLink);
    connect(this, &TextView::highlighted, this,
            [this](const QUrl& link) { QToolTip::showText(QCursor::pos(), plainToolTip(link.toEncoded()), this); });
}

QVariant TextView::loadResource(int, const QUrl&)
{
    return QByteArray(); // not null, or the document would try the file itself
}

void TextView::fitHeight()
{
    setFixedHeight(qCeil(document()->size().height()) + bottomPadding());
}

void TextView::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

void TextView::paintEvent(QPaintEvent* event)
{
    QTextBrowser::paintEvent(event);
    Painter(viewport()).focusRing(this, 4);
}

void TextView::offerLink(const QUrl& link)
{
    const QString address = link.toEncoded();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (QStringList{"http", "https", "mailto"}.contains(link.scheme())) {
        const QString shown = menu->fontMetrics().elidedText(address, Qt::ElideRight, 560);
        menu->addAction(tr("Open %1").arg(plainMenuText(shown)), this, [link] { QDesktopServices::openUrl(link); });
    }
    menu->addAction(tr("Copy address"), this, [address] { QApplication::clipboard()->setText(address); });
    menu->popup(underMouse() ? QCursor::pos() : mapToGlobal(cursorRect().bottomLeft()));
}

} // namespace nibble::ui
