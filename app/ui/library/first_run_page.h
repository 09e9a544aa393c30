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
    void resizeEvent(QResizeEvent* event) override;

private:
    struct StepNote {
        Label* figure = nullptr;
        Label* remark = nullptr;
    };

    QWidget* makePlan();
    QLayout* addStep(const QString& name);
    QWidget* makeImportBox();
    void fillChoices(QMenu& menu);
    QString hubId() const;
    QString occasion() const;
    void start();
    void refresh();
    void showPlan(const Suggestion& suggestion);

    Actions& m_actions;
    FirstRun& m_firstRun;
    Suggestions& m_suggestions;
    QString m_chosen; ///< the hub id that the user picked or started, if any
    QList<StepNote> m_notes;
    Label* m_occasion;
    Label* m_name;
    Chip* m_fit;
    Label* m_description;
    Button* m_start;
    Label* m_disk;
    Notice* m_obstacle;
    QWidget* m_logo = nullptr;
    QWidget* m_promise = nullptr;
    QWidget* m_plan = nullptr;
    QWidget* m_progress;
};

} // namespace nibble::ui
