#pragma once
#include "app/ui/theme/tokens.h"

#include <QSlider>

namespace nibble::ui {

/// Chooses a context length in doublings, up to a model's limit. Its value counts the stops.
class ContextSlider : public QSlider {
    Q_OBJECT
public:
    ContextSlider();

    /// Goes to the longest stop that is at most `tokens`.
    void setTokens(int tokens, int limit);
    int tokens() const { return m_stops.value(value()); }

    QSize sizeHint() const override { return {240, type::caption.lineHeight + 28}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    qreal xOf(int stop) const;

    QList<int> m_stops;
};

} // namespace nibble::ui
