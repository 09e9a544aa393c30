#pragma once
#include "app/ui/shell/actions.h"

namespace nibble::ui {

/// What the checks found in a model, with a button for each repair on offer and Undo for each that was taken.
class FindingsView : public QWidget {
    Q_OBJECT
public:
    /// Files in `folder` are shown by their own names.
    FindingsView(Actions& actions, const Inspection& inspection, const QString& folder);

signals:
    void repairsChosen(const nibble::Repairs& repairs);

private:
    void addHeading(const QString& words);
    void addFixes(bool worked);
    void addPassed(const std::vector<Finding>& findings);
    void addButtons(Notice& notice, const Offer& offer);
    void addPathButtons(Notice& notice, const Offer& offer);

    Actions& m_actions;
    Repairs m_repairs;
    QBoxLayout* m_rows;
};

} // namespace nibble::ui
