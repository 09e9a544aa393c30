#pragma once
#include <QWidget>

namespace nibble::ui {

/// The controls that Tab visits, in the order of the layouts below `roots`. Qt's own order is that in which the
/// widgets were made.
QWidgetList tabStops(const QWidgetList& roots);

/// Moves the focus to the next or previous control, and wraps around. Returns false if there is no control.
bool tabThrough(const QWidgetList& roots, bool forward);

/// Makes `widget` a stop for F6, which lands on its focus proxy or else its first control. Each root is one anyway.
void markRegion(QWidget* widget);
void focusNextRegion(const QWidgetList& roots, bool forward);

} // namespace nibble::ui
