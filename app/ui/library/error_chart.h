#pragma once
#include "app/ui/theme/tokens.h"
#include "core/quant/quantizer.h"

#include <QWidget>

namespace nibble::ui {

class Painter;

/// Each finished layer's error, by GPTQ and by plain rounding.
class ErrorChart : public QWidget {
    Q_OBJECT
public:
    ErrorChart();
    void setErrors(const std::vector<LayerError>& errors, int layers);

    QSize sizeHint() const override { return {400, Scaled(256)}; }
    QSize minimumSizeHint() const override { return {240, Scaled(130)}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString summary() const;
    void paintHeading(Painter& painter) const;
    void paintAxes(Painter& painter, const QRectF& plot, double top) const;

    std::vector<LayerError> m_errors;
    int m_layers = 0;
};

} // namespace nibble::ui
