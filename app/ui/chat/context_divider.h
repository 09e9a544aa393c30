#pragma once
#include "app/ui/shell/actions.h"

namespace nibble::ui {

/// Stands above the oldest message that the model still sees, and offers the ways out.
class ContextDivider : public QWidget {
    Q_OBJECT
public:
    explicit ContextDivider(Actions& actions);
    /// `unseenFurtherUp` is how many messages were left out, if they end above those on show; else 0.
    void setVersion(Id versionId, int unseenFurtherUp);

signals:
    void newChatRequested();

private:
    /// The next longer context, if the model allows it and it fits as well as the present one; else 0.
    int longerContext() const;
    void raiseContext();

    Actions& m_actions;
    Id m_versionId = 0;
    Label* m_words;
    Button* m_raise;
};

} // namespace nibble::ui
