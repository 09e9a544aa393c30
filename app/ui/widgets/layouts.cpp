#include "app/ui/widgets/layouts.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace nibble::ui {
namespace {

QBoxLayout* boxLayout(QBoxLayout::Direction direction, std::initializer_list<Cell> cells, int spacing, QMargins margins)
{
    auto* box = new QBoxLayout(direction);
    box->setSpacing(spacing);
    box->setContentsMargins(margins);
    for (const Cell& cell : cells) {
        if (const auto* widget = std::get_if<QWidget*>(&cell.content))
            box->addWidget(*widget, cell.stretch, cell.alignment);
        else if (const auto* layout = std::get_if<QLayout*>(&cell.content))
            box->addLayout(*layout, cell.stretch);
        else if (const auto* gap = std::get_if<Gap>(&cell.content))
            box->addSpacing(gap->pixels);
        else
            box->addStretch(cell.stretch);
    }
    return box;
}

} // namespace

QBoxLayout* row(std::initializer_list<Cell> cells, int spacing, QMargins margins)
{
    return boxLayout(QBoxLayout::LeftToRight, cells, spacing, margins);
}

QBoxLayout* column(std::initializer_list<Cell> cells, int spacing, QMargins margins)
{
    return boxLayout(QBoxLayout::TopToBottom, cells, spacing, margins);
}

QWidget* group(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QBoxLayout* centred(QLayout* layout, Scaled width, QMargins margins)
{
    QWidget* middle = group(layout);
    middle->setMaximumWidth(width);
    return row({Stretch{}, {middle, 1000}, Stretch{}}, 0, margins);
}

void clearLayout(QLayout* layout)
{
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout()) {
            clearLayout(item->layout());
        }
        delete item;
    }
}

Scroller::Scroller(QLayout* content)
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    setWidget(group(content));
    widget()->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
}

QSize Scroller::sizeHint() const
{
    return widget()->sizeHint();
}

int Scroller::heightForWidth(int width) const
{
    return widget()->hasHeightForWidth() ? widget()->heightForWidth(width) : widget()->sizeHint().height();
}

bool Scroller::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == widget() && event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return QScrollArea::eventFilter(watched, event);
}

bool pageThrough(const QWidget* root, const QKeyEvent& press)
{
    if (press.key() != Qt::Key_PageUp && press.key() != Qt::Key_PageDown)
        return false;
    for (const QScrollArea* area : root->findChildren<QScrollArea*>()) {
        if (QScrollBar* bar = area->verticalScrollBar(); area->isVisible() && bar->maximum() > 0) {
            bar->triggerAction(press.key() == Qt::Key_PageUp ? QScrollBar::SliderPageStepSub
                                                             : QScrollBar::SliderPageStepAdd);
            break;
        }
    }
    return true;
}

} // namespace nibble::ui
