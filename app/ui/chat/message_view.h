#pragma once
#include "app/services/chat.h"
#include "app/ui/widgets/button.h"

namespace nibble::ui {

class Label;

/// Where a message stands in its chat, and so what can be done with it.
struct MessagePlace {
    int branch = 0; ///< among its alternatives
    int branches = 1;
    bool last = false;
    bool locked = false; ///< the chat is being answered or compared
};

/// What a question and a reply share: stepping between branches, and editing in place.
class MessageView : public QWidget {
    Q_OBJECT
public:
    virtual void setPlace(const MessagePlace& place);
    void beginEditing();
    /// Without taking the focus.
    void resumeEditing(const QString& text);

signals:
    void branchRequested(int step);
    /// The editor stays open: if the edit is taken, another branch replaces this view.
    void edited(const QString& text);
    /// Absent when the user gives the edit up.
    void editTyped(const std::optional<QString>& text);
    void deleteRequested();

protected:
    explicit MessageView(ChatEntry entry);

    void setContent(QLayout* content);
    QWidget* branchStepper() const { return m_stepper; }
    Button* editButton() const { return m_edit; }

    ChatEntry m_entry;

private:
    void endEditing();

    Button* m_previous;
    Label* m_branch;
    Button* m_next;
    QWidget* m_stepper;
    Button* m_edit;
    QWidget* m_content = nullptr;
    QWidget* m_editor = nullptr;
};

/// What the user wrote, as it was typed, in a bubble on the right.
class QuestionView : public MessageView {
    Q_OBJECT
public:
    explicit QuestionView(const ChatEntry& entry);
};

} // namespace nibble::ui
