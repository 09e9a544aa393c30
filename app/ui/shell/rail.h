#pragma once
#include <QAbstractButton>

#include <map>

namespace nibble::ui {

enum class Place { Chat, Library, Monitor, Settings };

/// The strip of pages at the window's left edge.
class Rail : public QWidget {
    Q_OBJECT
public:
    Rail();
    void setPlace(Place place);

signals:
    void chosen(nibble::ui::Place place);

private:
    std::map<Place, QAbstractButton*> m_buttons; ///< a QButtonGroup would make one Tab stop of them all
};

} // namespace nibble::ui
