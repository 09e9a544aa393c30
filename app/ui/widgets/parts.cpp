#include "app/ui/widgets/parts.h"

#include "app/ui/theme/painting.h"

#include <QPaintEvent>

namespace nibble::ui {

Panel::Panel(Color fill, Color outline, int radius) : m_fill(fill), m_outline(outline), m_radius(radius) {}

Panel* Panel::holding(QLayout* content)
{
    setLayout(content);
    return this;
}

Panel* Panel::dashed()
{
    m_dashed = true;
    return this;
}

void Panel::setColors(Color fill, Color outline)
{
    if (m_fill == fill && m_outline == outline)
        return;
    m_fill = fill;
    m_outline = outline;
    update();
}

void Panel::paintEvent(QPaintEvent* event)
{
    Painter painter(this);
    // Mostly it is a child that changes, and tracing the whole outline behind it would cost more than the child.
    if (const int rim = m_radius + 1; rect().adjusted(rim, rim, -rim, -rim).contains(event->rect())) {
        painter.fillRect(event->rect(), color(m_fill));
        return;
    }
    painter.box(rect(), m_radius, m_fill, m_dashed ? Color::None : m_outline);
    if (m_dashed) {
        QPen pen(color(m_outline), 1, Qt::SolidLine, Qt::FlatCap);
        pen.setDashPattern({4, 4});
        painter.setPen(pen);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), m_radius, m_radius);
    }
}

QWidget* divider(Qt::Orientation orientation)
{
    auto* line = new Panel(Color::Line, Color::None, 0);
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

Icon::Icon(QString name, Color tint, Scaled side) : m_name(std::move(name)), m_tint(tint)
{
    setFixedSize(side, side);
}

void Icon::setIcon(const QString& name, Color tint)
{
    if (m_name == name && m_tint == tint)
        return;
    m_name = name;
    m_tint = tint;
    update();
}

void Icon::paintEvent(QPaintEvent*)
{
    Painter(this).icon(rect(), m_name, m_tint);
}

Logo::Logo(Scaled side)
{
    setFixedSize(side, side);
}

void Logo::paintEvent(QPaintEvent*)
{
    Painter(this).logo(rect());
}

Meter::Meter(const QString& name, int thickness)
{
    setAccessibleName(name);
    setRange(0, 100);
    setValue(0);
    setFixedHeight(thickness);
}

void Meter::setFraction(double fraction)
{
    setValue(std::clamp(static_cast<int>(fraction * 100), 0, 100));
    update();
}

void Meter::paintEvent(QPaintEvent*)
{
    Painter painter(this);
    const qreal radius = height() / 2.0;
    painter.box(rect(), radius, Color::Line);
    if (value() > 0)
        painter.box(QRect(0, 0, std::max(height(), width() * value() / 100), height()), radius, Color::Accent);
}

StepBadge::StepBadge(int number, Scaled side, State state) : m_number(number), m_state(state)
{
    setFixedSize(side, side);
}

void StepBadge::setState(State state)
{
    m_state = state;
    update();
}

void StepBadge::paintEvent(QPaintEvent*)
{
    Painter painter(this);
    const auto numbered = [&](Color fill, Color outline, Color ink) {
        painter.box(rect(), width() / 2.0, fill, outline);
        painter.text(rect(), QString::number(m_number), type::caption.strong(), ink, Qt::AlignHCenter);
    };
    if (m_state == Planned)
        numbered(Color::AccentSoft, Color::None, Color::Accent);
    else if (m_state == Waiting)
        numbered(Color::None, Color::Edge, Color::Muted);
    else if (m_state == Current)
        numbered(Color::Accent, Color::None, Color::OnAccent);
    else
        painter.icon(rect(), "check-circle-fill", Color::Ok);
}

Field::Field(const QString& name, QString iconName) : m_iconName(std::move(iconName))
{
    setAccessibleName(name);
    setPlaceholderText(name);
    setFixedHeight(metric::controlHeight);
    setTextMargins(m_iconName.isEmpty() ? 8 : Scaled(32) - 3, 0, 8, 0);
}

void Field::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (!m_iconName.isEmpty())
        Painter(this).icon(centredSquare({2, 0, Scaled(32), height()}, Scaled(14)), m_iconName, Color::Muted);
}

} // namespace nibble::ui
