#pragma once
#include "app/services/memory_figures.h"
#include "app/ui/widgets/label.h"

class QBoxLayout;

namespace nibble::ui {

/// The colour, name and figure of each part of the memory.
class MemoryLegend : public QWidget {
public:
    /// Large figures stand below their names; small ones beside them, if there is room.
    enum Size { Large, Small };

    explicit MemoryLegend(Size size);
    void setFigures(const MemoryFigures& figures);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Entry {
        QBoxLayout* layout = nullptr;
        Label* name = nullptr;
        Label* figure = nullptr;
    };

    void arrange();

    Size m_size;
    QList<Entry> m_entries;
};

} // namespace nibble::ui
