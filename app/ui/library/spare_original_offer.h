#pragma once
#include "app/ui/shell/actions.h"

namespace nibble::ui {

/// Offers to delete a model's Library::spareOriginal(), until the user answers. Otherwise it is hidden.
class SpareOriginalOffer : public Panel {
    Q_OBJECT
public:
    SpareOriginalOffer(Actions& actions, Id modelId);
    void refresh();

private:
    static QString keyOf(const ModelVersion& original);
    const ModelVersion* offered() const;
    void confirmDeletion();

    Actions& m_actions;
    Id m_modelId;
    Label* m_words;
    Button* m_keep;
    Button* m_delete;
};

} // namespace nibble::ui
