#include "app/ui/theme/painting.h"

#include <QFile>
#include <QPainterPath>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <QWidget>

namespace nibble::ui {

void paintBox(QPainter& painter, const QRectF& area, qreal radius, Color fill, Color outline, qreal outlineWidth)
{
    const qreal inset = outline == Color::None ? 0 : outlineWidth / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline == Color::None ? QPen(Qt::NoPen) : QPen(color(outline), outlineWidth));
    painter.setBrush(color(fill));
    painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), radius - inset, radius - inset);
    painter.restore();
}

void paintIcon(QPainter& painter, const QRectF& area, const QString& name, Color tint)
{
    const int pixels = qRound(area.width() * painter.device()->devicePixelRatioF());
    const QString ink = color(tint).name();
    const QString key = name + ink + '@' + QString::number(pixels);
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        QFile file(":/icons/" + name + ".svg");
        if (!file.open(QIODevice::ReadOnly)) {
            qWarning("The icon %s is not listed in icons.txt.", qPrintable(name));
            return;
        }
        pixmap = QPixmap(pixels, pixels);
        pixmap.fill(Qt::transparent);
        QPainter canvas(&pixmap);
        QSvgRenderer(file.readAll().replace("currentColor", ink.toLatin1())).render(&canvas);
        canvas.end();
        QPixmapCache::insert(key, pixmap);
    }
    pixmap.setDevicePixelRatio(painter.device()->devicePixelRatioF());
    painter.drawPixmap(area.topLeft(), pixmap);
}

Painter::Painter(QPaintDevice* device) : QPainter(device)
{
    setRenderHint(Antialiasing);
}

void Painter::box(const QRectF& area, qreal radius, Color fill, Color outline, qreal outlineWidth)
{
    paintBox(*this, area, radius, fill, outline, outlineWidth);
}

void Painter::text(const QRectF& area, const QString& words, const Type& style, Color ink, Qt::Alignment alignment)
{
    setFont(style.font());
    setPen(color(ink));
    const QString shown = QFontMetricsF(font()).elidedText(words, Qt::ElideRight, area.width() + 1);
    drawText(area, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip, shown);
}

void Painter::icon(const QRectF& area, const QString& name, Color tint)
{
    paintIcon(*this, area, name, tint);
}

void Painter::logo(const QRectF& area)
{
    const auto tile = [](qreal left, qreal top) {
        QPainterPath path;
        path.addRoundedRect(left, top, 21, 21, 6, 6);
        return path;
    };
    QPainterPath bite;
    bite.addEllipse(QPointF(48, 0), 14, 14);
    save();
    translate(area.topLeft());
    scale(area.width() / 48, area.height() / 48);
    for (const QPainterPath& whole : {tile(0, 0), tile(0, 27), tile(27, 27)})
        fillPath(whole, color(Color::Accent));
    fillPath(tile(27, 0).subtracted(bite), color(Color::Context));
    restore();
}

void Painter::focusRing(const QWidget* widget, qreal radius, Color ink)
{
    if (widget->hasFocus() && widget->window()->testAttribute(Qt::WA_KeyboardFocusChange))
        box(widget->rect(), radius, Color::None, ink, 2);
}

QRect centredSquare(const QRect& area, int side)
{
    return {area.x() + (area.width() - side) / 2, area.y() + (area.height() - side) / 2, side, side};
}

QIcon logoIcon()
{
    QIcon icon;
    for (const int side : {16, 32, 64, 256}) {
        QPixmap pixmap(side, side);
        pixmap.fill(Qt::transparent);
        Painter(&pixmap).logo(centredSquare(pixmap.rect(), side * 7 / 8));
        icon.addPixmap(pixmap);
    }
    return icon;
}

} // namespace nibble::ui
