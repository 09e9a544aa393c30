#pragma once
#include "app/services/chat.h"

#include <QWidget>

namespace nibble::ui {

/// Attached files, one a line, each with what it costs. Hidden while there are none.
class AttachmentList : public QWidget {
    Q_OBJECT
public:
    explicit AttachmentList(bool removable);
    void setFiles(const QList<Attachment>& files);

signals:
    void removeRequested(int index);

private:
    bool m_removable;
    QList<Attachment> m_files;
};

} // namespace nibble::ui
