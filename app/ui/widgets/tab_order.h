#pragma once
#include <QWidget>

namespace nibble::ui {

/// Moves the focus to the next or previous control, in the order of the layouts below `roots`, and wraps around.
/// Qt's own order is that in which the widgets were made. Returns false if there is no control.
bool tabThrough(const QWidgetList& roots, bool forward);

} // namespace nibble::ui
