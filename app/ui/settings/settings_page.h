#pragma once
#include "app/services/services.h"

#include <QWidget>

namespace nibble::ui {

/// One column of cards. Every choice is saved at once.
class SettingsPage : public QWidget {
    Q_OBJECT
public:
    explicit SettingsPage(Services& services);

private:
    QWidget* appearanceCard();
    QWidget* performanceCard();
    QLayout* deviceRow();
    QLayout* contextRow();
    QWidget* aboutCard();

    Services& m_services;
};

} // namespace nibble::ui
