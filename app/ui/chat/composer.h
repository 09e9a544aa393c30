#pragma once
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/parts.h"

class QTextEdit;

namespace nibble::ui {

/// The box that a message is typed into, with Send, which becomes Stop while a reply streams.
class Composer : public Panel {
    Q_OBJECT
public:
    Composer();

    QString text() const;
    /// Does not emit edited().
    void setText(const QString& text);
    void setRecipient(const QString& modelName);
    void setReplying(bool replying);

signals:
    void edited();
    void sendRequested();
    void stopRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void refresh();

    QTextEdit* m_input;
    Button* m_send;
    Button* m_stop;
    bool m_composing = false;
    bool m_setting = false;
};

} // namespace nibble::ui
