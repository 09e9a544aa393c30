#include "app/ui/monitor/context_slider.h"

#include "app/ui/theme/painting.h"

#include <QMouseEvent>

#include <bit>

namespace nibble::ui {
namespace {

constexpr int knobRadius = 10;

} // namespace

ContextSlider::ContextSlider() : QSlider(Qt::Horizontal)
{
    setFocusPolicy(Qt::StrongFocus);
    setPageStep(1);
}

void ContextSlider::setTokens(int tokens, int limit)
{
    m_stops.clear();
    const auto shortest = std::bit_floor(static_cast<unsigned>(std::clamp(limit / 4, 1, 512)));
    for (std::int64_t stop = shortest; stop < limit; stop *= 2)
        m_stops << static_cast<int>(stop);
    m_stops << limit;
    setRange(0, m_stops.size() - 1);
    setValue(std::ranges::upper_bound(m_stops, tokens) - m_stops.begin() - 1);
    update();
}

qreal ContextSlider::xOf(int stop) const
{
    return knobRadius + (width() - 2.0 * knobRadius) * stop / std::max(1, maximum());
}

void ContextSlider::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void ContextSlider::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        setValue(qRound((event->position().x() - xOf(0)) / (xOf(1) - xOf(0))));
}

void ContextSlider::wheelEvent(QWheelEvent* event)
{
    event->ignore(); // the wheel scrolls the page
}

void ContextSlider::paintEvent(QPaintEvent*)
{
    Painter painter(this);
    const qreal knob = xOf(value());
    painter.box(QRectF(0, 10, width(), 4), 2, Color::Line);
    painter.box(QRectF(0, 10, knob, 4), 2, Color::Accent);
    const bool focused = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    painter.box(QRectF(knob - knobRadius, 2, 2 * knobRadius, 2 * knobRadius), knobRadius,
                focused ? Color::Accent : Color::Surface, focused ? Color::Text : Color::Accent, 2);

    // Where the figures would touch, the chosen one stays and others are left out.
    QList<QRectF> taken;
    const auto label = [&](int stop, const Type& style, Color ink) {
        const QString figure = QLocale().toString(m_stops.value(stop));
        const qreal wide = style.widthOf(figure);
        const QRectF area(std::clamp(xOf(stop) - wide / 2, 0.0, width() - wide), 26, wide, style.lineHeight);
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(area); }))
            return;
        taken << area.adjusted(-8, 0, 8, 0);
        painter.text(area, figure, style, ink);
    };
    label(value(), type::caption.strong(), Color::Text);
    for (int stop = maximum(); stop >= 0; --stop)
        label(stop, type::caption, Color::Muted);
}

} // namespace nibble::ui
