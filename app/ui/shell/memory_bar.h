#pragma once
#include "app/services/engine.h"

#include <QWidget>

namespace nibble::ui {

/// Memory in use, by what uses it. Hover or focus gives the figures.
class MemoryBar : public QWidget {
    Q_OBJECT
public:
    MemoryBar();

    void setFigures(const MemoryFigures& figures);
    /// Such as "3.6 of 16.0 GB".
    QString summary() const;

    QSize sizeHint() const override { return {212, 24}; }
    QSize minimumSizeHint() const override { return {72, 24}; }

protected:
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    MemoryFigures m_figures;
};

} // namespace nibble::ui
