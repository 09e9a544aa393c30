#pragma once
#include "app/services/services.h"

#include <QWidget>

namespace nibble::ui {

/// Looks after long work while the user is elsewhere: it keeps the computer awake, and tells the desktop of the end.
class WorkWatcher : public QObject {
    Q_OBJECT
public:
    /// It lives as long as `host`, and says nothing while that one's window is active.
    WorkWatcher(Services& services, QWidget* host);

private:
    void followWork();
    void tell(const QString& title, const QString& body);

    Services& m_services;
    QWidget* m_host;
};

} // namespace nibble::ui
