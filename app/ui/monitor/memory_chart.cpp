#include "app/ui/monitor/memory_chart.h"

#include "app/services/wording.h"
#include "app/ui/theme/painting.h"
#include "app/ui/widgets/memory_words.h"

#include <bit>
#include <ranges>

namespace nibble::ui {

namespace {

/// Adds a point at a whole pixel's height. A level stretch keeps only its ends, as drawing costs by the point.
void extendEdge(QPolygonF& edge, qreal left, qreal top)
{
    const qreal level = std::round(top);
    if (edge.size() >= 2 && edge.last().y() == level && edge.at(edge.size() - 2).y() == level)
        edge.removeLast();
    edge << QPointF(left, level);
}

} // namespace

MemoryChart::MemoryChart(const History& history) : m_history(history)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void MemoryChart::setSpan(int seconds)
{
    m_span = seconds;
    update();
}

void MemoryChart::refresh(const MemoryFigures& figures)
{
    m_now = m_history.samples().empty() ? m_history.now() : m_history.samples().back().time;
    m_totalBytes = figures.totalBytes;
    QStringList sentences{tr("Memory over time."), MemoryWords::sentenceOf(figures)};
    if (!m_history.loads().empty())
        sentences << tr("Last loaded: %1.").arg(m_history.loads().back().modelName);
    setAccessibleName(sentences.join(' '));
    if (m_now - m_paintedAt >= m_span / 200.0) // a step of a few pixels
        update();
}

Table MemoryChart::table() const
{
    Table lines{QStringList{tr("Seconds ago")} + MemoryWords::tableHeading()};
    for (const History::Sample& sample : m_history.samples()) {
        if (const int age = qRound(m_now - sample.time); age <= m_span)
            lines << QStringList{QString::number(age)} + MemoryWords::tableRow(sample.memory);
    }
    return lines;
}

QRectF MemoryChart::plot() const
{
    return QRectF(rect()).adjusted(Scaled(58), Scaled(8), 0, -10 - type::caption.lineHeight);
}

qreal MemoryChart::xOf(double time) const
{
    return plot().right() - plot().width() * (m_now - time) / m_span;
}

qreal MemoryChart::yOf(std::uint64_t bytes) const
{
    return plot().bottom() - plot().height() * std::min(1.0, bytes / std::max<double>(1, m_totalBytes));
}

void MemoryChart::paintAxes(Painter& painter) const
{
    const QRectF area = plot();
    constexpr std::uint64_t megabyte = 1 << 20, gigabyte = 1 << 30;
    const std::uint64_t step = std::bit_ceil(std::max(megabyte, m_totalBytes / 5));
    const auto rule = [&](std::uint64_t bytes) {
        const qreal level = std::round(yOf(bytes));
        const QString size = bytes % gigabyte == 0 ? tr("%1 GB").arg(bytes / gigabyte) : formatSize(bytes);
        painter.box(QRectF(area.left(), level, area.width(), 1), 0, Color::Line);
        painter.text(QRectF(0, level - Scaled(8), area.left() - 6, Scaled(16)), bytes == 0 ? "0" : size, type::caption,
                     Color::Muted, Qt::AlignRight);
    };
    for (std::uint64_t bytes = 0; bytes + step / 2 < m_totalBytes; bytes += step)
        rule(bytes);
    rule(m_totalBytes);
    const QRectF below(area.left(), area.bottom() + 10, area.width(), Scaled(16));
    const int ticks = m_span % 900 == 0 || m_span < 300 ? 4 : 5;
    painter.text(below, tr("%1 ago").arg(formatDuration(m_span)), type::caption, Color::Muted);
    painter.text(below, tr("Now"), type::caption, Color::Muted, Qt::AlignRight);
    for (int tick = 1; tick < ticks; ++tick) {
        const double age = 1.0 * m_span * tick / ticks;
        painter.text(QRectF(xOf(m_now - age) - Scaled(40), below.top(), Scaled(80), below.height()),
                     formatDuration(age), type::caption, Color::Muted, Qt::AlignHCenter);
    }
}

void MemoryChart::paintAreas(Painter& painter) const
{
    constexpr std::array fills{Color::Weights, Color::Context, Color::Scratch, Color::Other};
    std::array<QPolygonF, fills.size() + 1> edges; // the axis, then the top of each part
    std::array<bool, fills.size()> used{};
    const qreal secondsInAPixel = m_span / plot().width();
    double lastDrawn = -secondsInAPixel;
    for (const History::Sample& sample : std::views::reverse(m_history.samples())) {
        if (std::abs(lastDrawn - sample.time) < secondsInAPixel)
            continue;
        lastDrawn = sample.time;
        const MemoryFigures& memory = sample.memory;
        const std::array parts{memory.weightsBytes, memory.contextBytes, memory.scratchBytes, memory.otherBytes};
        const qreal left = std::max(plot().left(), xOf(sample.time));
        std::uint64_t sum = 0;
        extendEdge(edges[0], left, yOf(0));
        for (std::size_t part = 0; part < parts.size(); ++part) {
            extendEdge(edges[part + 1], left, yOf(sum += parts[part]));
            used[part] = used[part] || parts[part] > 0;
        }
        if (m_now - sample.time > m_span)
            break;
    }
    for (std::size_t part = fills.size(); part-- > 0;) {
        if (!used[part])
            continue;
        QColor wash = color(fills[part]);
        wash.setAlphaF(0.3F);
        QPolygonF outline = edges[part];
        std::ranges::reverse(outline);
        painter.setPen(Qt::NoPen);
        painter.setBrush(wash);
        painter.setRenderHint(QPainter::Antialiasing, false); // the lines cover its edges
        painter.drawPolygon(outline << edges[part + 1]);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(color(fills[part]), 1.5));
        painter.drawPolyline(edges[part + 1]);
    }
}

void MemoryChart::paintLoads(Painter& painter) const
{
    const QRectF area = plot();
    qreal freeUpTo = area.right(); // the newest load gets its words first
    for (const History::Load& load : std::views::reverse(m_history.loads())) {
        const qreal place = std::round(std::min(xOf(load.time), area.right() - 1)) + 0.5;
        if (place < area.left())
            break;
        painter.setPen(QPen(color(Color::Edge), 1, Qt::DashLine));
        painter.drawLine(QPointF(place, area.top() + 10), QPointF(place, area.bottom()));
        const QString words = tr("Loaded %1").arg(load.modelName);
        const int wide = std::min<int>(Scaled(220), type::caption.widthOf(words));
        const qreal left = place + 8 + wide <= freeUpTo ? place + 8 : place - 8 - wide;
        if (left + wide <= freeUpTo && left >= area.left()) {
            painter.text(QRectF(left, area.top() + 14, wide, Scaled(16)), words, type::caption, Color::Muted);
            freeUpTo = std::min(left, place) - 8;
        }
    }
}

void MemoryChart::paintEvent(QPaintEvent*)
{
    m_paintedAt = m_now;
    Painter painter(this);
    paintAxes(painter);
    paintAreas(painter);
    paintLoads(painter);
}

} // namespace nibble::ui
