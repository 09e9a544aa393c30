#include "app/ui/theme/style.h"

#include "app/ui/theme/painting.h"

#include <QLineEdit>
#include <QScrollBar>
#include <QStyleOption>

namespace nibble::ui {
namespace {

void paintCheckBox(QPainter& painter, const QStyleOption& option)
{
    const bool checked = option.state.testFlag(QStyle::State_On);
    const Color ink = option.state.testFlag(QStyle::State_Enabled) ? Color::Accent : Color::Edge;
    paintBox(painter, option.rect, 5, checked ? ink : Color::Surface, checked ? Color::None : Color::Edge);
    if (checked)
        paintIcon(painter, centredSquare(option.rect, Scaled(14)), "check-lg", Color::OnAccent);
}

void paintMenuItem(QPainter& painter, const QStyleOptionMenuItem& item)
{
    const QRect area = item.rect;
    if (item.menuItemType == QStyleOptionMenuItem::Separator) {
        painter.fillRect(area.x() + 8, area.center().y(), area.width() - 16, 1, color(Color::Line));
        return;
    }
    const bool enabled = item.state.testFlag(QStyle::State_Enabled);
    if (enabled && item.state.testFlag(QStyle::State_Selected))
        paintBox(painter, area, 6, Color::AccentSoft);
    if (item.checked)
        paintIcon(painter, centredSquare({area.x() + 4, area.y(), Scaled(28), area.height()}, metric::iconSize),
                  "check-lg", Color::Accent);
    const QRect words = area.adjusted(item.menuHasCheckableItems ? Scaled(28) + 6 : 12, 0, -12, 0);
    constexpr int flags = Qt::TextHideMnemonic | Qt::TextSingleLine | static_cast<int>(Qt::AlignVCenter);
    painter.setFont(item.font);
    painter.setPen(color(enabled ? Color::Text : Color::Edge));
    painter.drawText(words, flags, item.text.section('\t', 0, 0));
    painter.setPen(color(enabled ? Color::Muted : Color::Edge));
    painter.drawText(words, flags | static_cast<int>(Qt::AlignRight), item.text.section('\t', 1));
}

/// A slider with no arrow buttons.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part)
{
    const bool vertical = bar.orientation == Qt::Vertical;
    const int length = vertical ? bar.rect.height() : bar.rect.width();
    const qint64 total = std::max<qint64>(1, qint64{bar.maximum} - bar.minimum + bar.pageStep);
    const int size = std::min(length, std::max(32, static_cast<int>(qint64{length} * bar.pageStep / total)));
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - size, bar.upsideDown);
    const auto span = [&](int from, int to) {
        return vertical ? QRect(0, from, bar.rect.width(), to - from) : QRect(from, 0, to - from, bar.rect.height());
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return span(0, length);
    case QStyle::SC_ScrollBarSubPage:
        return span(0, start);
    case QStyle::SC_ScrollBarSlider:
        return span(start, start + size);
    case QStyle::SC_ScrollBarAddPage:
        return span(start + size, length);
    default:
        return {};
    }
}

} // namespace

Style::Style() : QProxyStyle("Fusion") {}

void Style::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    if (qobject_cast<QScrollBar*>(widget))
        widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
}

int Style::pixelMetric(PixelMetric which, const QStyleOption* option, const QWidget* widget) const
{
    switch (which) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
        return Scaled(18);
    case PM_CheckBoxLabelSpacing:
        return 10;
    case PM_ScrollBarExtent:
        return 12;
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth:
        return 6;
    default:
        return QProxyStyle::pixelMetric(which, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget, QStyleHintReturn* answer) const
{
    return hint == SH_Menu_Scrollable ? 1 : QProxyStyle::styleHint(hint, option, widget, answer);
}

QSize Style::sizeFromContents(ContentsType kind, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const
{
    if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option); item && kind == CT_MenuItem) {
        const bool separator = item->menuItemType == QStyleOptionMenuItem::Separator;
        return {std::max(140, contents.width() + Scaled(64)), separator ? 9 : int{metric::controlHeight}};
    }
    return QProxyStyle::sizeFromContents(kind, option, contents, widget);
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const
{
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option); bar && control == CC_ScrollBar)
        return scrollBarPart(*bar, part);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    const auto* input = qobject_cast<const QLineEdit*>(widget);
    if (element == PE_PanelLineEdit && input && input->hasFrame()) {
        const bool focused = option->state.testFlag(State_HasFocus);
        paintBox(*painter, option->rect, metric::controlRadius, Color::Surface, focused ? Color::Accent : Color::Edge,
                 focused ? 2 : 1);
    } else if (element == PE_PanelMenu || element == PE_PanelTipLabel) {
        painter->fillRect(option->rect, color(Color::Line));
        painter->fillRect(option->rect.adjusted(1, 1, -1, -1), color(Color::Surface));
    } else if (element == PE_IndicatorCheckBox) {
        paintCheckBox(*painter, *option);
    } else if (element == PE_FrameFocusRect) {
        if (option->state.testFlag(State_KeyboardFocusChange))
            paintBox(*painter, option->rect, 4, Color::None, Color::Accent, 2);
    } else if (element != PE_FrameMenu) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option); item && element == CE_MenuItem)
        paintMenuItem(*painter, *item);
    else if (element != CE_MenuEmptyArea)
        QProxyStyle::drawControl(element, option, painter, widget);
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const
{
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option); bar && bar->minimum == bar->maximum)
        return;
    const bool active = option->state.testAnyFlags(State_MouseOver | State_Sunken);
    const QRect slider = subControlRect(control, option, SC_ScrollBarSlider, widget);
    paintBox(*painter, slider.adjusted(3, 3, -3, -3), 3, active ? Color::Edge : Color::Line);
}

} // namespace nibble::ui
