#include "app/ui/chat/chat_page.h"

#include "app/ui/chat/chat_list.h"
#include "app/ui/chat/chat_transfer.h"
#include "app/ui/chat/chat_welcome.h"
#include "app/ui/chat/compare_bar.h"
#include "app/ui/chat/composer.h"
#include "app/ui/chat/option_buttons.h"
#include "app/ui/chat/text_box.h"
#include "app/ui/chat/transcript.h"
#include "app/ui/widgets/sheet.h"
#include "app/ui/widgets/tab_order.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace nibble::ui {
namespace {

constexpr auto openChatKey = "window/chat";
constexpr auto newDraftKey = "window/draft";
constexpr auto lastVersionKey = "window/version";

} // namespace

ChatPage::ChatPage(Actions& actions)
    : m_actions(actions), m_services(actions.services()), m_chats(m_services.chats()),
      m_transfer(new ChatTransfer(actions, this)), m_list(new ChatList(m_chats)),
      m_unfold(Button::iconOnly("layout-sidebar", tr("Show or hide the chats"))),
      m_chooser((new Button({}))->withChevron()->withType(type::control.strong())),
      m_compare(new Button({}, Button::Quiet, "layout-split")),
      m_export(new Button(tr("Export"), Button::Quiet, "box-arrow-up")),
      m_menu(Button::iconOnly("three-dots", tr("Chat menu"))),
      m_columns(new CompareBar(m_services, CompareBar::Role::Heading)), m_welcome(new ChatWelcome),
      m_transcript(new Transcript(actions)), m_composer(new Composer(actions))
{
    QLayout* conversation =
        column({row({m_unfold, m_chooser, Stretch{}, m_compare, m_export, m_menu}, 8, {24, 24, 20, 24}),
                centred(column({m_columns}), comparisonWidth, {24, 0, 24, 0}),
                {m_welcome, 1},
                {m_transcript, 1},
                centred(column({m_composer}), metric::columnWidth, {24, 0, 24, 20})});
    setLayout(row({m_list, {(new Panel(Color::Surface, Color::None, 0))->holding(conversation), 1}}, 0));
    setFocusProxy(m_composer);
    for (QWidget* region : QWidgetList{m_list, m_transcript, m_composer})
        markRegion(region);
    m_unfold->hide();

    m_unfold->onClick(this, [this] { foldList(!m_list->isHidden()); });
    m_chooser->withMenu([this](QMenu& menu) { m_actions.fillVersionMenu(menu, answering() ? answering()->id : 0); });
    m_compare->onClick(this, [this] { toggleComparison(); });
    m_export->withMenu([this](QMenu& menu) { m_transfer->fillExportMenu(menu, m_chatId); });
    m_menu->withMenu([this](QMenu& menu) { fillChatMenu(menu); });
    connect(m_transfer, &ChatTransfer::imported, this, &ChatPage::open);
    connect(m_welcome, &ChatWelcome::promptChosen, this, &ChatPage::send);
    connect(m_transcript, &Transcript::focusReleased, this, [this] { setFocus(); });
    connect(m_transcript, &Transcript::newChatRequested, this, &ChatPage::newChat);
    connect(m_transcript, &Transcript::refused, this, &ChatPage::readyToAnswer);
    connect(m_transcript, &Transcript::deleteRequested, this, [this](Id entryId) {
        m_chats.removeEntry(m_chatId, entryId);
        offerUndo(tr("Deleted, with all that followed it."));
    });
    connectList();
    connectComposer();
    connectServices();
    open(m_services.settings().value(openChatKey).toLongLong());
}

void ChatPage::connectList()
{
    connect(m_list, &ChatList::chosen, this, &ChatPage::open);
    connect(m_list, &ChatList::opened, this, [this] {
        setFocus();
        foldList(true);
    });
    connect(m_list, &ChatList::newRequested, this, &ChatPage::newChat);
    connect(m_list, &ChatList::deleteRequested, this, &ChatPage::deleteChat);
    connect(m_list, &ChatList::menuRequested, this, [this](const QPoint& position) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillChatMenu(*menu);
        menu->popup(position);
    });
}

void ChatPage::connectComposer()
{
    connect(m_composer, &Composer::sendRequested, this, [this] { send(m_composer->box().typed()); });
    connect(m_composer, &Composer::stopRequested, &m_chats, &Chats::stop);
    connect(&m_composer->box(), &TextBox::edited, this, &ChatPage::saveDraft);
    connect(&m_composer->box(), &TextBox::upPressedWhileEmpty, m_transcript, &Transcript::editLastQuestion);
    connect(&m_composer->options(), &OptionButtons::chosen, this,
            [this](const ChatOptions& options) { m_chats.setOptions(storedChat().id, options); });
    connect(m_composer, &Composer::filesChosen, this, [this](const QStringList& paths) {
        for (const QString& path : paths)
            m_chats.files().attach(storedChat().id, toPath(path));
    });
    connect(m_composer, &Composer::removeFileRequested, this, [this](int index) {
        QList<Attachment> files = storedChat().draftAttachments;
        files.removeAt(index);
        m_chats.setDraftAttachments(m_chatId, files);
    });
    m_measureSoon.setSingleShot(true);
    m_measureSoon.setInterval(100);
    connect(&m_measureSoon, &QTimer::timeout, this, &ChatPage::measure);
    connect(&m_meter, &PromptMeter::measured, this, &ChatPage::showReading);
}

void ChatPage::connectServices()
{
    connect(&m_actions, &Actions::undoRequested, this, &ChatPage::restoreChat);
    connect(&m_actions, &Actions::versionChosen, this, &ChatPage::useVersion);
    connect(&m_services.library(), &Library::changed, this, &ChatPage::refresh);
    connect(&m_services.engine(), &Engine::fitChanged, &m_measureSoon, qOverload<>(&QTimer::start));
    connect(&m_services.engine(), &Engine::loaded, &m_measureSoon, qOverload<>(&QTimer::start));
    connect(&m_chats, &Chats::transcriptChanged, this, &ChatPage::refresh);
    connect(&m_chats, &Chats::setupChanged, this, &ChatPage::refresh);
    connect(&m_chats, &Chats::replyEnded, this, &ChatPage::refresh);
    connect(&m_chats, &Chats::questionRefused, this, [this](Id chatId, const Error& error) {
        if (chatId == m_chatId)
            open(chatId);
        m_actions.notify(Tone::Warn, describe(error));
    });
}

void ChatPage::open(Id chatId)
{
    const Chat* chat = m_chats.chat(chatId);
    m_chatId = chat ? chatId : 0;
    m_composer->box().setTyped(chat ? chat->draft : m_services.settings().value(newDraftKey));
    m_services.settings().setValue(openChatKey, QString::number(m_chatId));
    m_list->setCurrent(m_chatId);
    m_transcript->setChat(m_chatId);
    refresh();
}

const Chat& ChatPage::storedChat()
{
    if (m_chatId == 0) {
        const Id created = m_chats.create(answering() ? answering()->id : 0);
        m_chats.setDraft(created, m_composer->box().typed());
        m_services.settings().setValue(newDraftKey, {});
        open(created);
    }
    return *m_chats.chat(m_chatId);
}

void ChatPage::newChat()
{
    open(0);
    foldList(true);
    setFocus();
}

void ChatPage::newChatWith(Id versionId)
{
    newChat();
    useVersion(versionId);
}

void ChatPage::newComparison(Id versionId, Id rivalId)
{
    if (refuseIfBusy())
        return;
    newChatWith(versionId);
    m_chats.compare(storedChat().id, rivalId);
}

void ChatPage::chooseVersion()
{
    m_chooser->click();
}

void ChatPage::search()
{
    foldList(false);
    m_list->search();
}

void ChatPage::renameChat()
{
    if (const Chat* chat = m_chats.chat(m_chatId)) {
        Sheet::askForText(m_actions.host(), tr("Rename chat"), tr("Title"), chat->title, tr("Rename"),
                          [&chats = m_chats, id = m_chatId](const QString& title) { chats.rename(id, title); });
    }
}

void ChatPage::deleteChat()
{
    m_chats.remove(m_chatId);
    open(0);
    offerUndo(tr("Chat deleted."));
}

void ChatPage::offerUndo(const QString& words)
{
    // The notice may outlive this page, which is made afresh for another language or text size.
    m_actions.notify(Tone::Info, words, tr("Undo"), [&actions = m_actions] { emit actions.undoRequested(); });
}

void ChatPage::restoreChat()
{
    if (const Id restored = m_chats.undoRemove())
        open(restored);
}

void ChatPage::copyLastReply()
{
    const Chat* chat = m_chats.chat(m_chatId);
    if (const ChatEntry* last = chat ? chat->entry(chat->leafId) : nullptr; last && !last->answer().isEmpty())
        QApplication::clipboard()->setText(last->answer());
}

void ChatPage::regenerate()
{
    if (m_chats.replyingChat() != m_chatId && readyToAnswer() && m_chats.regenerate(m_chatId))
        m_transcript->jumpToLatest();
}

void ChatPage::attach()
{
    m_composer->chooseFiles();
}

void ChatPage::exportChat()
{
    if (!m_export->isHidden())
        m_export->click();
}

void ChatPage::previousBranch()
{
    m_chats.stepBranch(m_chatId, 0, -1);
}

void ChatPage::nextBranch()
{
    m_chats.stepBranch(m_chatId, 0, 1);
}

void ChatPage::fillChatMenu(QMenu& menu)
{
    if (const Chat* chat = m_chats.chat(m_chatId)) {
        menu.addAction(tr("Rename…"), this, &ChatPage::renameChat);
        menu.addAction(chat->pinned ? tr("Unpin") : tr("Pin"), this,
                       [this, pin = !chat->pinned] { m_chats.setPinned(m_chatId, pin); });
        menu.addAction(tr("Delete"), this, &ChatPage::deleteChat);
        menu.addSeparator();
    }
    menu.addAction(tr("Import chats…"), m_transfer, &ChatTransfer::import);
}

void ChatPage::toggleComparison()
{
    if (m_chats.comparison(m_chatId))
        m_chats.endComparison(false);
    else if (readyToAnswer())
        popUpMenu(m_compare, [this](QMenu& menu) { fillCompareMenu(menu); });
}

/// The other versions of the same model come first.
void ChatPage::fillCompareMenu(QMenu& menu)
{
    for (const bool sameModel : {true, false}) {
        menu.addSeparator();
        for (const LibraryModel& model : m_services.library().models()) {
            for (const ModelVersion& each : model.versions) {
                if (each.id == answering()->id || each.problem || (model.id == answering()->modelId) != sameModel)
                    continue;
                const QString name = menu.fontMetrics().elidedText(model.name, Qt::ElideMiddle, 400);
                connect(addChoice(menu, name, each.label(), false), &QAction::triggered, this,
                        [this, rivalId = each.id] {
                            m_chats.compare(storedChat().id, rivalId);
                            setFocus();
                        });
            }
        }
    }
    if (std::ranges::all_of(menu.actions(), &QAction::isSeparator))
        menu.addAction(tr("Make or get a second version first"), &m_actions, &Actions::libraryRequested);
}

void ChatPage::useVersion(Id versionId)
{
    m_services.settings().setValue(lastVersionKey, QString::number(versionId));
    if (m_chatId != 0)
        m_chats.setVersion(m_chatId, versionId);
    if (const Id replying = m_chats.replyingChat(); replying == 0 || replying == m_chatId)
        m_services.engine().load(versionId); // else the next message loads it, and the other chat's reply goes on
    refresh();
}

const ModelVersion* ChatPage::answering() const
{
    const Library& library = m_services.library();
    if (const Chat* chat = m_chats.chat(m_chatId))
        return library.version(chat->versionId);
    if (const ModelVersion* last = library.version(m_services.settings().value(lastVersionKey).toLongLong()))
        return last;
    return library.models().empty() ? nullptr : &library.models().front().versions.front();
}

bool ChatPage::refuseIfBusy()
{
    if (m_chats.replyingChat() == 0)
        return false;
    m_actions.notify(Tone::Info, tr("A reply is still being written in another chat."), tr("Stop it"),
                     [&chats = m_chats] { chats.stop(); });
    return true;
}

bool ChatPage::readyToAnswer()
{
    if (answering())
        return !refuseIfBusy();
    if (m_chats.comparison(m_chatId)) // which has the chooser disabled
        m_chats.endComparison(false);
    chooseVersion();
    return false;
}

void ChatPage::send(const QString& text)
{
    if (!readyToAnswer())
        return;
    const QString typed = m_composer->box().typed();
    m_chats.send(storedChat().id, text);
    m_composer->box().setTyped(typed == text ? QString() : typed);
    saveDraft();
    m_transcript->jumpToLatest();
    setFocus();
}

void ChatPage::saveDraft()
{
    if (m_chatId != 0)
        m_chats.setDraft(m_chatId, m_composer->box().typed());
    else
        m_services.settings().setValue(newDraftKey, m_composer->box().typed());
    if (!m_measureSoon.isActive())
        m_measureSoon.start();
}

void ChatPage::measure()
{
    const ModelVersion* version = answering();
    if (!version || !version->shapes) {
        m_composer->setReading({});
        return;
    }
    const Chat* chat = m_chats.chat(m_chatId);
    m_meter.measure(*version, chat ? *chat : Chat{.draft = m_composer->box().typed()},
                    m_services.engine().contextFor(*version));
}

void ChatPage::showReading(const PromptReading& reading)
{
    m_composer->setReading(reading);
    const Chat* chat = m_chats.chat(m_chatId);
    if (chat && chat->draftAttachments != reading.attachments &&
        std::ranges::equal(chat->draftAttachments, reading.attachments, {}, &Attachment::text, &Attachment::text))
        m_chats.setDraftAttachments(m_chatId, reading.attachments);
}

void ChatPage::refresh()
{
    const Chat* chat = m_chats.chat(m_chatId);
    const ModelVersion* chosen = answering();
    const LibraryModel* model = chosen ? m_services.library().model(chosen->modelId) : nullptr;
    m_chooser->setWords(model ? model->name : tr("Choose a model"), chosen ? chosen->label() : QString());
    const bool comparing = m_chats.comparison(m_chatId) != nullptr;
    m_chooser->setEnabled(!comparing);
    m_compare->setWords(comparing ? tr("Stop comparing") : tr("Compare"));
    m_compare->setEnabled(comparing || !chat || m_chats.replyingChat() != m_chatId);
    m_columns->setChat(m_chatId);
    m_composer->options().setOptions(chat ? chat->options : ChatOptions());
    m_composer->setAttachments(chat ? chat->draftAttachments : QList<Attachment>());
    m_measureSoon.start();
    m_composer->setRecipient(model ? model->name : QString());
    m_composer->setReplying(chat && m_chats.replyingChat() == m_chatId);
    m_welcome->setModel(model, chosen && chosen->onlyCompletes);
    const bool blank = !chat || chat->entries.empty();
    m_export->setHidden(blank);
    m_welcome->setHidden(!blank);
    m_transcript->setHidden(blank);
}

void ChatPage::foldList(bool folded)
{
    m_list->setHidden(folded && !m_unfold->isHidden());
}

void ChatPage::resizeEvent(QResizeEvent*)
{
    const bool narrow = window()->width() < metric::narrowBelow;
    if (narrow == m_unfold->isHidden()) {
        m_unfold->setHidden(!narrow);
        foldList(narrow);
    }
}

} // namespace nibble::ui
