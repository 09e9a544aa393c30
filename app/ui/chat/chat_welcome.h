#pragma once
#include "app/services/library_types.h"
#include "app/ui/widgets/label.h"

class QBoxLayout;

namespace nibble::ui {

/// Stands in for the transcript of a chat that has no messages yet.
class ChatWelcome : public QWidget {
    Q_OBJECT
public:
    ChatWelcome();
    /// Null if there is no model to chat with.
    void setModel(const LibraryModel* model, bool onlyCompletes);

signals:
    void promptChosen(const QString& prompt);

private:
    Label* m_name;
    Label* m_remark;
    QBoxLayout* m_prompts;
    QStringList m_shownPrompts;
};

} // namespace nibble::ui
