#pragma once
#include <QString>

class QWidget;

namespace nibble::ui {

/// Qt reads a tooltip as HTML if it looks like HTML. The result always shows `text` as it is.
QString plainToolTip(const QString& text);

/// Menus and buttons read "&" and tabs as markup. The result shows `text` as it is, on one line.
QString plainMenuText(const QString& text);

/// Has a screen reader speak `text` once.
void announce(QWidget* source, const QString& text);

} // namespace nibble::ui
