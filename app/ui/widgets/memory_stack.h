#pragma once
#include "app/services/memory_figures.h"

#include <QWidget>

namespace nibble::ui {

/// Memory as one bar, stacked by what uses it. Where other programs' use is unknown, the rest is hatched.
class MemoryStack : public QWidget {
public:
    explicit MemoryStack(int thickness);
    void setFigures(const MemoryFigures& figures);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    MemoryFigures m_figures;
};

} // namespace nibble::ui
