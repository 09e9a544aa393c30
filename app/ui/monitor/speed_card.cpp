#include "app/ui/monitor/speed_card.h"

#include "app/ui/theme/painting.h"
#include "app/ui/widgets/layouts.h"
#include "app/ui/widgets/phrases.h"

namespace nibble::ui {
namespace {

class SpeedChart : public QWidget {
public:
    explicit SpeedChart(const History& history) : m_history(history) { setMinimumSize(48, Scaled(60)); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const std::deque<History::Speed>& speeds = m_history.speeds();
        if (speeds.empty())
            return;
        const QRectF plot = QRectF(rect()).adjusted(0, 5, -5, -1);
        const double peak = std::ranges::max(speeds, {}, &History::Speed::replyTokensPerSecond).replyTokensPerSecond;
        QPolygonF line;
        for (const History::Speed& speed : speeds) {
            const double later = std::ssize(speeds) - 1 - line.size();
            line << QPointF(plot.right() - plot.width() * later / std::max<double>(1, speeds.size() - 1),
                            plot.bottom() - plot.height() * speed.replyTokensPerSecond / peak);
        }
        Painter painter(this);
        QColor wash = color(Color::Accent);
        wash.setAlphaF(0.1F);
        painter.box(QRectF(plot.left(), plot.bottom(), plot.width(), 1), 0, Color::Line);
        painter.setPen(Qt::NoPen);
        painter.setBrush(wash);
        painter.drawPolygon(QPolygonF(line) << plot.bottomRight() << QPointF(line.first().x(), plot.bottom()));
        painter.setPen(QPen(color(Color::Accent), 2, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(line);
        painter.box(QRectF(line.last() - QPointF(4, 4), QSizeF(8, 8)), 4, Color::Accent);
    }

private:
    const History& m_history;
};

} // namespace

SpeedCard::SpeedCard(const History& history)
    : m_history(history), m_count(muted({}, type::caption)),
      m_copy(copyTableButton(tr("Speed"), [this] { return table(); })), m_figure(new Label({}, type::figure)),
      m_chart(new SpeedChart(history)),
      m_body(group(row({column({row({m_figure, column({Gap{Scaled(11)}, muted(tr("tokens/s"))}), Stretch{}}),
                                muted(tr("writing a reply"), type::caption)}),
                        {m_chart, 1}},
                       24))),
      m_remark(muted({}, type::caption)->wrapped())
{
    auto* title = new Label(tr("Speed"), type::cardTitle);
    title->setFixedHeight(metric::controlHeight);
    setLayout(column({row({{title, 1}, m_count, m_copy}), m_body, m_remark}, 10, monitorCardMargins));
    connect(&history, &History::replyTimed, this, &SpeedCard::refresh);
    refresh();
}

void SpeedCard::refresh()
{
    const std::deque<History::Speed>& speeds = m_history.speeds();
    for (QWidget* part : std::initializer_list<QWidget*>{m_count, m_copy, m_body})
        part->setHidden(speeds.empty());
    if (speeds.empty()) {
        m_remark->setText(tr("No replies yet"));
        return;
    }
    const History::Speed& last = speeds.back();
    const auto [slowest, fastest] = std::ranges::minmax(speeds, {}, &History::Speed::replyTokensPerSecond);
    m_count->setText(tr("Last %n replies", nullptr, static_cast<int>(speeds.size())));
    m_figure->setText(Phrases::speed(last.replyTokensPerSecond));
    m_remark->setText(last.promptTokensPerSecond > 0
                          ? tr("Reads your text at %1 tokens/s.").arg(Phrases::speed(last.promptTokensPerSecond))
                          : QString());
    m_chart->setAccessibleName(
        tr("Recent replies were written at %1 to %2 tokens a second.")
            .arg(Phrases::speed(slowest.replyTokensPerSecond), Phrases::speed(fastest.replyTokensPerSecond)));
    m_chart->update();
}

Table SpeedCard::table() const
{
    Table lines{{tr("Reply"), tr("Writing (tokens/s)"), tr("Reading (tokens/s)")}};
    for (const History::Speed& speed : m_history.speeds())
        lines << QStringList{QString::number(lines.size()), Phrases::speed(speed.replyTokensPerSecond),
                             speed.promptTokensPerSecond > 0 ? Phrases::speed(speed.promptTokensPerSecond) : QString()};
    return lines;
}

} // namespace nibble::ui
