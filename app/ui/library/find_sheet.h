#pragma once
#include "app/ui/library/suggestion_row.h"
#include "app/ui/widgets/keyed_rows.h"
#include "app/ui/widgets/sheet.h"

namespace nibble::ui {

/// Lists the suggested models, or what a search of the hub has found. It uses the network only for a search.
class FindSheet : public Sheet {
    Q_OBJECT
public:
    /// Opens at once, and searches for `text` unless that is empty.
    FindSheet(Actions& actions, const QString& text);

private:
    void search();
    void showSuggestions();
    void showMatches(const std::vector<HubMatch>& matches);
    /// Empties the list of matches, and heads it with `remark`.
    void clear(const QString& remark);
    QLayout* matchRow(const HubMatch& match);

    Actions& m_actions;
    QString m_query; ///< empty while the suggestions are on show
    Field* m_field;
    Label* m_remark;
    Notice* m_error;
    QBoxLayout* m_matches;
    KeyedRows<QString, SuggestionRow> m_suggestions;
};

} // namespace nibble::ui
