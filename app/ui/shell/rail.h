#pragma once
#include <QButtonGroup>
#include <QWidget>

namespace nibble::ui {

enum class Place { Chat, Library, Settings };

/// The strip of pages at the window's left edge.
class Rail : public QWidget {
    Q_OBJECT
public:
    Rail();
    void setPlace(Place place);

signals:
    void chosen(nibble::ui::Place place);

private:
    QButtonGroup m_buttons;
};

} // namespace nibble::ui
