#pragma once
#include "app/ui/shell/actions.h"

namespace nibble::ui {

/// A version in the making, as a row of its model's card.
class JobRow : public QWidget {
    Q_OBJECT
public:
    JobRow(Actions& actions, Id jobId);
    void refresh();

private:
    static QString whereItStopped(const Job& job);

    Actions& m_actions;
    Id m_jobId;
    Label* m_label;
    Label* m_state;
    Meter* m_meter;
    Button* m_show;
    Button* m_cancel;
    Button* m_resume;
    Button* m_discard;
};

/// A model on its way from the hub.
class DownloadCard : public Panel {
    Q_OBJECT
public:
    DownloadCard(Actions& actions, const QString& hubId);
    void refresh();

private:
    Downloads& m_downloads;
    QString m_hubId;
    Label* m_state;
    Meter* m_meter;
    Notice* m_error;
    Button* m_pause;
    Button* m_resume;
};

} // namespace nibble::ui
