#include "app/ui/chat/message_view.h"

#include "app/ui/chat/attachment_list.h"
#include "app/ui/chat/text_box.h"
#include "app/ui/markdown/text_view.h"
#include "app/ui/widgets/label.h"
#include "app/ui/widgets/layouts.h"

#include <QShortcut>

namespace nibble::ui {

MessageView::MessageView(ChatEntry entry)
    : m_entry(std::move(entry)), m_previous(Button::iconOnly("chevron-left", tr("Previous branch"))),
      m_branch(new Label({}, type::caption.medium())), m_next(Button::iconOnly("chevron-right", tr("Next branch"))),
      m_stepper(group(row({m_previous, m_branch, m_next}, 0))),
      m_edit(Button::iconOnly("pencil", m_entry.speaker == Speaker::User ? tr("Edit message") : tr("Edit reply")))
{
    m_previous->setIconName("chevron-left", Color::None, 12);
    m_next->setIconName("chevron-right", Color::None, 12);
    m_edit->setIconName("pencil", Color::None, 14);
    m_previous->onClick(this, [this] { emit branchRequested(-1); });
    m_next->onClick(this, [this] { emit branchRequested(1); });
    m_edit->onClick(this, [this] { beginEditing(); });
}

void MessageView::setContent(QLayout* content)
{
    m_content = group(content);
    setLayout(column({m_content}));
}

void MessageView::setPlace(const MessagePlace& place)
{
    m_stepper->setHidden(place.branches < 2);
    m_branch->setText(QString("%L1 / %L2").arg(place.branch + 1).arg(place.branches));
    m_previous->setEnabled(!place.locked && place.branch > 0);
    m_next->setEnabled(!place.locked && place.branch + 1 < place.branches);
    m_edit->setEnabled(!place.locked);
    if (m_editor)
        m_editor->setEnabled(!place.locked);
}

void MessageView::beginEditing()
{
    if (!m_edit->isEnabled())
        return;
    if (!m_editor)
        resumeEditing(m_entry.answer());
    m_editor->setFocus();
}

void MessageView::resumeEditing(const QString& text)
{
    auto* frame = new Panel;
    auto* box = new TextBox(tr("Edited text"), *frame, TextBox::Enter::Submits);
    box->setTyped(text);
    auto* accept = new Button(m_entry.speaker == Speaker::User ? tr("Send again") : tr("Save"), Button::Soft);
    accept->onClick(this, [this, box] { emit edited(box->typed()); });
    Button* cancel = (new Button(tr("Cancel"), Button::Quiet))->onClick(this, [this] { endEditing(); });
    Button* remove = (new Button(tr("Delete from here"), Button::Quiet, "trash"))->onClick(this, [this] {
        endEditing();
        emit deleteRequested();
    });
    connect(box, &TextBox::submitted, accept, &Button::click);
    connect(box, &TextBox::edited, accept, [this, box, accept] {
        emit editTyped(box->typed());
        accept->setEnabled(!box->typed().trimmed().isEmpty() || !m_entry.attachments.isEmpty());
    });
    new QShortcut(Qt::Key_Escape, frame, cancel, &Button::click, Qt::WidgetWithChildrenShortcut);
    m_editor = frame->holding(
        column({column({box}, 0, {8, 4, 0, 0}), row({remove, Stretch{}, cancel, accept})}, 12, {11, 12, 12, 12}));
    layout()->addWidget(m_editor);
    m_editor->show();
    m_editor->setFocusProxy(box);
    m_content->hide();
}

void MessageView::endEditing()
{
    emit editTyped({});
    m_editor->hide();
    std::exchange(m_editor, nullptr)->deleteLater();
    m_content->show();
}

QuestionView::QuestionView(const ChatEntry& entry) : MessageView(entry)
{
    auto* words = new TextView;
    words->setAccessibleName(tr("You"));
    QTextBlockFormat spaced;
    spaced.setLineHeight(type::message.lineHeight, QTextBlockFormat::FixedHeight);
    QTextCursor cursor(words->document());
    cursor.setBlockFormat(spaced);
    cursor.insertText(entry.text);
    words->moveCursor(QTextCursor::Start);
    words->setMinimumWidth(1);
    auto* files = new AttachmentList(false);
    Panel* bubble = (new Panel(Color::Sunken, Color::None))->holding(column({files, words}, 8, {16, 9, 12, 11}));
    files->setFiles(entry.attachments);
    if (entry.text.trimmed().isEmpty())
        words->hide();
    const int widest = QFontMetrics(type::message.font()).size(Qt::TextExpandTabs, entry.text.left(4000)).width();
    bubble->setMaximumWidth(std::max(widest, files->sizeHint().width()) + 33);
    setContent(column({row({Gap{60}, Stretch{}, {editButton(), 0, Qt::AlignBottom}, Gap{4}, {bubble, 1000}}, 0),
                       {branchStepper(), 0, Qt::AlignRight}}));
}

} // namespace nibble::ui
