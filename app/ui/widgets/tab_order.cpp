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

constexpr const char* regionProperty = "nibbleRegion";

QWidget* regionOf(QWidget* control, const QWidgetList& roots)
{
    while (control && !control->property(regionProperty).toBool() && !roots.contains(control))
        control = control->parentWidget();
    return control;
}

void focusByKeyboard(QWidget* control, bool forward)
{
    control->window()->setAttribute(Qt::WA_KeyboardFocusChange); // shows the focus ring
    control->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    for (QWidget* outer = control->parentWidget(); outer; outer = outer->parentWidget()) {
        if (auto* scroller = qobject_cast<QScrollArea*>(outer))
            scroller->ensureWidgetVisible(control, 0);
    }
}

} // namespace

QWidgetList tabStops(const QWidgetList& roots)
{
    QWidgetList stops;
    for (QWidget* root : roots)
        collectTabStops(root, stops);
    return stops;
}

bool tabThrough(const QWidgetList& roots, bool forward)
{
    QWidgetList stops = tabStops(roots);
    if (stops.isEmpty())
        return false;
    if (!forward)
        std::ranges::reverse(stops);
    focusByKeyboard(stops[(stops.indexOf(roots.first()->window()->focusWidget()) + 1) % stops.size()], forward);
    return true;
}

void markRegion(QWidget* widget)
{
    widget->setProperty(regionProperty, true);
}

void focusNextRegion(const QWidgetList& roots, bool forward)
{
    QWidgetList regions, entrances;
    for (QWidget* stop : tabStops(roots)) {
        QWidget* region = regionOf(stop, roots);
        if (!regions.contains(region)) {
            regions << region;
            entrances << stop;
        } else if (stop == region->focusProxy()) {
            entrances[regions.indexOf(region)] = stop;
        }
    }
    if (regions.isEmpty())
        return;
    if (!forward) {
        std::ranges::reverse(regions);
        std::ranges::reverse(entrances);
    }
    const qsizetype present = regions.indexOf(regionOf(roots.first()->window()->focusWidget(), roots));
    focusByKeyboard(entrances[(present + 1) % regions.size()], true);
}

} // namespace nibble::ui
