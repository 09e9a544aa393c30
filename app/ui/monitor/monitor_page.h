#pragma once
#include "app/ui/shell/actions.h"

namespace nibble::ui {

/// Where models run, and what they take: cards in two columns, or in one in a narrow window.
class MonitorPage : public QWidget {
    Q_OBJECT
public:
    explicit MonitorPage(Actions& actions);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    Services& m_services;
    Button* m_unload;
    Notice* m_warning;
    QWidget* m_memory;
    QWidget* m_side;
    QBoxLayout* m_columns;
};

} // namespace nibble::ui
