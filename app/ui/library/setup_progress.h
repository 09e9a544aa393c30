#pragma once
#include "app/ui/shell/actions.h"

namespace nibble::ui {

/// The first run's three steps as progress rows, with what can be done if one of them fails.
class SetupProgress : public QWidget {
    Q_OBJECT
public:
    explicit SetupProgress(Actions& actions);

private:
    struct StepRow {
        StepBadge* badge = nullptr;
        Label* state = nullptr;
        Meter* meter = nullptr;
    };

    QLayout* addStep(const QString& name);
    void showStep(int index, StepBadge::State state, const QString& words, double fraction = 0);
    void showSteps();
    void refresh();
    void cancel();

    Actions& m_actions;
    FirstRun& m_firstRun;
    QList<StepRow> m_steps;
    Notice* m_error;
    Button* m_sample;
    Button* m_retry;
    Button* m_pause;
    Button* m_chatNow;
};

} // namespace nibble::ui
