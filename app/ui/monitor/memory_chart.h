#pragma once
#include "app/services/history.h"
#include "app/ui/monitor/card_parts.h"

#include <QWidget>

namespace nibble::ui {

class Painter;

/// Memory over time, stacked by what uses it, with a mark at each load.
class MemoryChart : public QWidget {
    Q_OBJECT
public:
    explicit MemoryChart(const History& history);

    void setSpan(int seconds);
    /// `figures` are the present ones.
    void refresh(const MemoryFigures& figures);
    Table table() const;

    QSize minimumSizeHint() const override { return {Scaled(320), Scaled(150)}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF plot() const;
    qreal xOf(double time) const;
    qreal yOf(std::uint64_t bytes) const;
    void paintAxes(Painter& painter) const;
    void paintAreas(Painter& painter) const;
    void paintLoads(Painter& painter) const;

    const History& m_history;
    int m_span = 300;
    double m_now = 0;
    double m_paintedAt = 0;
    std::uint64_t m_totalBytes = 0;
};

} // namespace nibble::ui
