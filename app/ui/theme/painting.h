#pragma once
#include "app/ui/theme/tokens.h"

#include <QIcon>
#include <QPainter>

namespace nibble::ui {

/// A painter that works in the theme's tokens. Everything is drawn from outlines, so it is sharp at any scale.
class Painter : public QPainter {
public:
    explicit Painter(QPaintDevice* device);

    /// The outline lies inside `area`.
    void box(const QRectF& area, qreal radius, Color fill, Color outline = Color::None, qreal outlineWidth = 1);
    /// One line, centred vertically and cut short with "…" if it does not fit.
    void text(const QRectF& area, const QString& words, const Type& style, Color ink,
              Qt::Alignment alignment = Qt::AlignLeft);
    /// `name` is that of a Bootstrap icon listed in icons.txt.
    void icon(const QRectF& area, const QString& name, Color tint);
    void logo(const QRectF& area);
    /// Draws the ring only if `widget` has the focus and the keyboard is in use.
    void focusRing(const QWidget* widget, qreal radius, Color ink = Color::Accent);
};

/// For painters that Qt hands out, as in a style.
void paintBox(QPainter& painter, const QRectF& area, qreal radius, Color fill, Color outline = Color::None,
              qreal outlineWidth = 1);
void paintIcon(QPainter& painter, const QRectF& area, const QString& name, Color tint);

QRect centredSquare(const QRect& area, int side);
QIcon logoIcon();

} // namespace nibble::ui
