#pragma once
#include "app/ui/shell/actions.h"

namespace nibble::ui {

/// A suggested model, with whether it fits and the disk space and time that it will take.
class SuggestionRow : public QWidget {
    Q_OBJECT
public:
    SuggestionRow(Actions& actions, const QString& hubId);
    void refresh();

    /// Suggestions::shortfalls() in the user's words; empty if there are none.
    static QString shortfallOf(const Suggestions& suggestions, const Suggestion& suggestion);

private:
    /// Whether the library has the model, or its download has begun.
    bool present() const;

    Actions& m_actions;
    QString m_hubId;
    Label* m_best;
    Chip* m_fit;
    Label* m_description;
    Label* m_cost;
    Label* m_shortfall;
    Button* m_get;
};

} // namespace nibble::ui
