#pragma once
#include "app/ui/library/spare_original_offer.h"
#include "app/ui/library/version_row.h"
#include "app/ui/library/work_rows.h"
#include "app/ui/widgets/keyed_rows.h"

namespace nibble::ui {

/// One model, with a row for each version and for each job that is making one.
class ModelCard : public Panel {
    Q_OBJECT
public:
    ModelCard(Actions& actions, Id modelId);
    void refresh();

private:
    static QString factsOf(const LibraryModel& model);
    void fillMenu(QMenu& menu);

    Actions& m_actions;
    Id m_modelId;
    Label* m_name;
    Label* m_facts;
    Button* m_quantize;
    Button* m_menu;
    SpareOriginalOffer* m_offer;
    KeyedRows<Id, JobRow> m_jobs;
    KeyedRows<Id, VersionRow> m_versions;
};

} // namespace nibble::ui
