#pragma once
#include "app/ui/widgets/label.h"
#include "app/ui/widgets/memory_stack.h"

#include <QPushButton>

namespace nibble::ui {

/// Memory in use, by what uses it. Hover or focus gives the figures.
class MemoryBar : public QPushButton {
    Q_OBJECT
public:
    MemoryBar();

    void setFigures(const MemoryFigures& figures);
    void setCompact(bool compact);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool m_compact = false;
    Label* m_kind;
    MemoryStack* m_stack;
    Label* m_summary;
};

} // namespace nibble::ui
