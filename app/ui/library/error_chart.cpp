#include "app/ui/library/error_chart.h"

#include "app/ui/theme/painting.h"

namespace nibble::ui {
namespace {

QPen seriesPen(bool gptq)
{
    QPen pen(color(gptq ? Color::Accent : Color::Other), gptq ? 2 : 1.5, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (!gptq)
        pen.setDashPattern({3, 2});
    return pen;
}

/// The smallest of 1, 2, 4, 6, 8 times a power of ten that is at least `peak`, so that its half is round too.
double axisTop(double peak)
{
    if (!std::isfinite(peak) || peak <= 0)
        return 0.1;
    const double power = std::pow(10, std::floor(std::log10(peak)));
    const double leading = std::ceil(peak / power);
    return power * (leading <= 1 ? 1 : 2 * std::ceil(leading / 2));
}

} // namespace

ErrorChart::ErrorChart()
{
    setAccessibleName(tr("Error by layer"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ErrorChart::setErrors(const std::vector<LayerError>& errors, int layers)
{
    m_errors = errors;
    m_layers = layers;
    setAccessibleDescription(summary());
    update();
}

QString ErrorChart::summary() const
{
    double gptq = 0, rounded = 0;
    for (const LayerError& error : m_errors) {
        gptq += error.gptq;
        rounded += error.rounded;
    }
    if (!(rounded > 0))
        return tr("Each layer appears here when it is done.");
    return tr("About %1% of the error of plain rounding. Lower is better.").arg(qRound(100 * gptq / rounded));
}

void ErrorChart::paintHeading(Painter& painter) const
{
    painter.text(QRect(0, 0, width(), Scaled(20)), accessibleName(), type::control.strong(), Color::Text);
    painter.text(QRect(0, Scaled(22), width(), Scaled(20)), summary(), type::control, Color::Muted);
    int right = width();
    for (const bool gptq : {false, true}) {
        const QString name = gptq ? "GPTQ" : tr("Plain rounding");
        const int left = right - type::caption.widthOf(name);
        painter.text(QRect(left, 0, right - left, Scaled(20)), name, type::caption, Color::Muted);
        painter.setPen(seriesPen(gptq));
        painter.drawLine(left - 26, Scaled(10), left - 6, Scaled(10));
        right = left - 42;
    }
}

void ErrorChart::paintAxes(Painter& painter, const QRectF& plot, double top) const
{
    for (const double share : {0.0, 0.5, 1.0}) {
        const qreal level = std::round(plot.bottom() - share * plot.height());
        painter.box(QRectF(plot.left(), level, plot.width(), 1), 0, Color::Line);
        painter.text(QRectF(0, level - Scaled(8), plot.left() - 8, Scaled(16)),
                     tr("%1%").arg(QLocale().toString(100 * top * share)), type::caption, Color::Muted, Qt::AlignRight);
    }
    const QRectF below(plot.left(), plot.bottom() + 8, plot.width(), Scaled(16));
    painter.text(below, tr("Layer 1"), type::caption, Color::Muted);
    if (m_layers > 1)
        painter.text(below, QString::number(m_layers), type::caption, Color::Muted, Qt::AlignRight);
    for (int quarter = 1; m_layers >= 12 && quarter < 4; ++quarter) {
        const int layer = m_layers * quarter / 4;
        const qreal centre = plot.left() + plot.width() * (layer - 1) / (m_layers - 1);
        painter.text(QRectF(centre - Scaled(20), below.top(), Scaled(40), Scaled(16)), QString::number(layer),
                     type::caption, Color::Muted, Qt::AlignHCenter);
    }
}

void ErrorChart::paintEvent(QPaintEvent*)
{
    Painter painter(this);
    const QRectF plot = QRectF(rect()).adjusted(Scaled(40), Scaled(66), -5, -Scaled(24));
    double peak = 0;
    for (const LayerError& error : m_errors)
        peak = std::max({peak, error.gptq, error.rounded});
    const double top = axisTop(peak);
    paintHeading(painter);
    paintAxes(painter, plot, top);
    if (m_errors.empty())
        return;
    for (const bool gptq : {true, false}) {
        QPolygonF line;
        for (const LayerError& error : m_errors) {
            line << QPointF(plot.left() + plot.width() * line.size() / std::max(1, m_layers - 1),
                            plot.bottom() - plot.height() * (gptq ? error.gptq : error.rounded) / top);
        }
        if (gptq) {
            QColor wash = color(Color::Accent);
            wash.setAlphaF(0.1F);
            painter.setPen(Qt::NoPen);
            painter.setBrush(wash);
            painter.drawPolygon(QPolygonF(line) << QPointF(line.last().x(), plot.bottom()) << plot.bottomLeft());
        }
        painter.setPen(seriesPen(gptq));
        painter.drawPolyline(line);
        const qreal radius = gptq ? 4 : 3;
        painter.box(QRectF(line.last() - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)), radius,
                    gptq ? Color::Accent : Color::Other);
    }
}

} // namespace nibble::ui
