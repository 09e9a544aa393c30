#pragma once
#include "app/ui/shell/actions.h"

namespace nibble::ui {

/// Greets a user who has no model yet. It uses the network only after a click.
class FirstRunPage : public QWidget {
    Q_OBJECT
public:
    explicit FirstRunPage(Actions& actions);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct StepNote {
        Label* figure = nullptr;
        Label* remark = nullptr;
    };

    QWidget* makePlan();
    QLayout* addStep(const QString& name);
    QWidget* makeImportBox();
    void fillChoices(QMenu& menu);
    void start();
    void refresh();
    void showPlan(const Suggestion& suggestion);

    Actions& m_actions;
    FirstRun& m_firstRun;
    std::vector<Suggestion> m_suggestions;
    QString m_hubId = FirstRun::smallestModel;
    QList<StepNote> m_notes;
    Label* m_occasion;
    Label* m_name;
    Chip* m_fit;
    Label* m_description;
    Button* m_start;
    Label* m_disk;
    QWidget* m_plan = nullptr;
    QWidget* m_progress;
};

} // namespace nibble::ui
