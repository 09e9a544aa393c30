#pragma once
#include "app/ui/library/model_card.h"

namespace nibble::ui {

/// The downloads under way, then a card for each model.
class LibraryPage : public QWidget {
    Q_OBJECT
public:
    explicit LibraryPage(Actions& actions);
    void search();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Services& m_services;
    Label* m_totals;
    Field* m_search;
    Label* m_footnote;
    Button* m_searchHub;
    KeyedRows<QString, DownloadCard> m_downloads;
    KeyedRows<Id, ModelCard> m_models;
};

} // namespace nibble::ui
