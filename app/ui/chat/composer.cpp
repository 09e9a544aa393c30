#include "app/ui/chat/composer.h"

#include "app/ui/chat/attachment_list.h"
#include "app/ui/chat/context_meter.h"
#include "app/ui/chat/file_dialogs.h"
#include "app/ui/chat/option_buttons.h"
#include "app/ui/chat/text_box.h"
#include "app/ui/widgets/layouts.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>

namespace nibble::ui {
namespace {

/// None unless all that is dragged is on this computer. A folder is a model, for the window to import.
QStringList draggedFiles(const QMimeData& dragged)
{
    QStringList paths;
    for (const QUrl& place : dragged.urls()) {
        if (!place.isLocalFile() || QFileInfo(place.toLocalFile()).isDir())
            return {};
        paths << place.toLocalFile();
    }
    return paths;
}

} // namespace

Composer::Composer(Actions& actions)
    : Panel(Color::Surface, Color::Edge), m_actions(actions), m_files(new AttachmentList(true)),
      m_input(new TextBox(tr("Message"), *this, TextBox::Enter::Submits)), m_options(new OptionButtons(actions)),
      m_meter(new ContextMeter), m_send(Button::iconOnly("arrow-up", tr("Send"), Button::Filled)),
      m_stop(Button::iconOnly("stop-fill", tr("Stop"), Button::Filled))
{
    Button* attach =
        Button::iconOnly("paperclip", tr("Attach text or code files"))->onClick(this, [this] { chooseFiles(); });
    m_input->setAccessibleDescription(tr("Enter sends. Shift+Enter adds a line."));
    setFocusProxy(m_input);
    setAcceptDrops(true);
    setLayout(column({column({m_files, m_input}, 10, {8, 7, 0, 0}),
                      row({attach, m_options, Stretch{}, m_meter, Gap{8}, m_send, m_stop}, 4)},
                     16, {11, 12, 12, 12}));

    connect(m_send, &Button::clicked, this, &Composer::sendRequested);
    connect(m_stop, &Button::clicked, this, &Composer::stopRequested);
    connect(m_files, &AttachmentList::removeRequested, this, [this](int index) {
        setFocus();
        emit removeFileRequested(index);
    });
    connect(m_input, &TextBox::textChanged, this, &Composer::enableSend);
    connect(m_input, &TextBox::submitted, this, [this] {
        if (!m_send->isHidden())
            m_send->click();
    });
    setReplying(false);
    enableSend();
}

void Composer::setRecipient(const QString& modelName)
{
    m_input->setPlaceholderText(modelName.isEmpty() ? tr("Choose a model above to go on")
                                                    : tr("Message %1").arg(modelName));
}

void Composer::setReplying(bool replying)
{
    if (m_send->hasFocus() || m_stop->hasFocus())
        m_input->setFocus();
    m_send->setHidden(replying);
    m_stop->setHidden(!replying);
}

void Composer::setAttachments(const QList<Attachment>& files)
{
    m_files->setFiles(files);
    enableSend();
}

void Composer::setReading(const PromptReading& reading)
{
    m_meter->setReading(reading);
    m_options->setReading(reading);
}

void Composer::chooseFiles()
{
    chooseFilesToOpen(m_actions, tr("Attach text or code files"), {}, this,
                      [this](const QStringList& paths) { emit filesChosen(paths); });
}

void Composer::enableSend()
{
    m_send->setEnabled(!m_input->typed().trimmed().isEmpty() || !m_files->isHidden());
}

void Composer::mousePressEvent(QMouseEvent*)
{
    m_input->setFocus();
}

void Composer::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction); // after a move, a file manager would delete the file
    event->setAccepted(!draggedFiles(*event->mimeData()).isEmpty());
}

void Composer::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    emit filesChosen(draggedFiles(*event->mimeData()));
}

} // namespace nibble::ui
