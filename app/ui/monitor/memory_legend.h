#pragma once
#include "app/services/memory_figures.h"
#include "app/ui/widgets/label.h"

namespace nibble::ui {

/// The colour, name and figure of each part of the memory.
class MemoryLegend : public QWidget {
public:
    /// `figuresAt` says whether a figure stands beside its name or below it.
    explicit MemoryLegend(Qt::Orientation figuresAt);
    void setFigures(const MemoryFigures& figures);

private:
    QList<Label*> m_figures;
};

} // namespace nibble::ui
