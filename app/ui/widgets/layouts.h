#pragma once
#include "app/ui/theme/tokens.h"

#include <QBoxLayout>
#include <QScrollArea>

#include <variant>

namespace nibble::ui {

struct Stretch {};
struct Gap {
    int pixels = 0;
};

/// An entry of a row or column, with its share of the spare room.
struct Cell {
    Cell(QWidget* widget, int share = 0, Qt::Alignment at = {}) : content(widget), stretch(share), alignment(at) {}
    Cell(QLayout* layout, int share = 0) : content(layout), stretch(share) {}
    Cell(Gap gap) : content(gap) {}
    Cell(Stretch spring) : content(spring), stretch(1) {}

    std::variant<QWidget*, QLayout*, Gap, Stretch> content;
    int stretch = 0;
    Qt::Alignment alignment;
};

QBoxLayout* row(std::initializer_list<Cell> cells, int spacing = 8, QMargins margins = {});
QBoxLayout* column(std::initializer_list<Cell> cells, int spacing = 0, QMargins margins = {});

/// A bare widget around `layout`, so that its parts can be shown and hidden as one.
QWidget* group(QLayout* layout);
/// A row that holds `layout` in its middle, no wider than `width`.
QBoxLayout* centred(QLayout* layout, Scaled width, QMargins margins = {});

/// Empties `layout`. Its widgets are deleted later, so one of them may be the caller.
void clearLayout(QLayout* layout);

/// Scrolls up and down only, and lets the ground show through.
class Scroller : public QScrollArea {
public:
    explicit Scroller(QLayout* content);

    QSize sizeHint() const override;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

/// Scrolls the first Scroller on show in `root`, and returns true, if `press` is Page Up or Page Down. Text between the
/// controls could otherwise not be read by keyboard.
bool pageThrough(const QWidget* root, const QKeyEvent& press);

} // namespace nibble::ui
