#pragma once
#include "app/services/prompt_meter.h"
#include "app/ui/shell/actions.h"

namespace nibble::ui {

class AttachmentList;
class ContextMeter;
class OptionButtons;
class TextBox;

/// The box that a message is typed into, with its files, the chat's options, and Send, which becomes Stop while a reply
/// streams.
class Composer : public Panel {
    Q_OBJECT
public:
    explicit Composer(Actions& actions);

    TextBox& box() { return *m_input; }
    OptionButtons& options() { return *m_options; }
    void setRecipient(const QString& modelName);
    void setReplying(bool replying);
    void setAttachments(const QList<Attachment>& files);
    void setReading(const PromptReading& reading);
    void chooseFiles();

signals:
    void sendRequested();
    void stopRequested();
    void filesChosen(const QStringList& paths);
    void removeFileRequested(int index);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void enableSend();

    Actions& m_actions;
    AttachmentList* m_files;
    TextBox* m_input;
    OptionButtons* m_options;
    ContextMeter* m_meter;
    Button* m_send;
    Button* m_stop;
};

} // namespace nibble::ui
