#include "app/ui/chat/attachment_list.h"

#include "app/ui/widgets/layouts.h"
#include "app/ui/widgets/notice.h"

namespace nibble::ui {

AttachmentList::AttachmentList(bool removable) : m_removable(removable)
{
    setLayout(column({}, 4));
    hide();
}

void AttachmentList::setFiles(const QList<Attachment>& files)
{
    if (files == std::exchange(m_files, files))
        return;
    clearLayout(layout());
    QBoxLayout* chips = column({}, 4);
    for (int index = 0; index < files.size(); ++index) {
        const Attachment& file = files[index];
        QBoxLayout* parts =
            row({new Icon("file-earmark-text", Color::Accent, 14), new Label(file.name, type::caption.medium()),
                 muted(file.tokens > 0 ? tr("%Ln tokens", nullptr, file.tokens) : QString(), type::caption)},
                8, {10, 0, m_removable ? 0 : 12, 0});
        parts->addStrut(metric::controlHeight);
        if (m_removable) {
            parts->addWidget(Button::iconOnly("x-lg", tr("Remove %1").arg(file.name))->onClick(this, [this, index] {
                emit removeRequested(index);
            }));
        }
        chips->addWidget((new Panel(Color::Bg, Color::Line, metric::controlRadius))->holding(parts), 0, Qt::AlignLeft);
    }
    constexpr int mostInView = 3;
    QWidget* list = nullptr;
    if (files.size() > mostInView) {
        list = new Scroller(chips);
        list->setFixedHeight((mostInView * 2 + 1) * (metric::controlHeight + 4) / 2);
    } else {
        list = group(chips);
    }
    layout()->addWidget(list);
    setHidden(files.isEmpty());
}

} // namespace nibble::ui
