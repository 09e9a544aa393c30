#include "app/ui/widgets/tab_order.h"

#include <QLayout>
#include <QScrollArea>
#include <QTextBrowser>

namespace nibble::ui {
namespace {

void collectTabStops(QWidget* widget, QWidgetList& stops);

void collectTabStops(QLayout* layout, QWidgetList& stops)
{
    for (int index = 0; layout && index < layout->count(); ++index) {
        if (QWidget* widget = layout->itemAt(index)->widget())
            collectTabStops(widget, stops);
        else
            collectTabStops(layout->itemAt(index)->layout(), stops);
    }
}

void collectTabStops(QWidget* widget, QWidgetList& stops)
{
    if (!widget->isVisible() || !widget->isEnabled())
        return;
    if ((widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy())
        stops << widget;
    if (const auto* text = qobject_cast<QTextBrowser*>(widget)) {
        for (QWidget* floating : text->viewport()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            collectTabStops(floating, stops);
    }
    const auto* scroller = qobject_cast<QScrollArea*>(widget);
    collectTabStops(scroller ? scroller->widget()->layout() : widget->layout(), stops);
}

} // namespace

bool tabThrough(const QWidgetList& roots, bool forward)
{
    QWidgetList stops;
    for (QWidget* root : roots)
        collectTabStops(root, stops);
    if (stops.isEmpty())
        return false;
    if (!forward)
        std::ranges::reverse(stops);
    QWidget* next = stops[(stops.indexOf(roots.first()->window()->focusWidget()) + 1) % stops.size()];
    next->window()->setAttribute(Qt::WA_KeyboardFocusChange); // shows the focus ring
    next->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace nibble::ui
