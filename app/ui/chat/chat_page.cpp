#include "app/ui/chat/chat_page.h"

#include "app/ui/chat/chat_list.h"
#include "app/ui/chat/chat_welcome.h"
#include "app/ui/chat/composer.h"
#include "app/ui/chat/transcript.h"
#include "app/ui/widgets/sheet.h"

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
    : m_actions(actions), m_services(actions.services()), m_list(new ChatList(m_services.chats())),
      m_unfold(Button::iconOnly("layout-sidebar", tr("Show or hide the chats"))),
      m_chooser((new Button({}))->withChevron()->withType(type::control.strong())),
      m_menu(Button::iconOnly("three-dots", tr("Chat menu"))), m_welcome(new ChatWelcome),
      m_transcript(new Transcript(m_services)), m_composer(new Composer)
{
    QLayout* conversation = column({row({m_unfold, m_chooser, Stretch{}, m_menu}, 8, {24, 24, 20, 24}),
                                    {m_welcome, 1},
                                    {m_transcript, 1},
                                    centred(column({m_composer}), metric::columnWidth, {24, 0, 24, 20})});
    setLayout(row({m_list, {(new Panel(Color::Surface, Color::None, 0))->holding(conversation), 1}}, 0));
    setFocusProxy(m_composer);
    m_unfold->hide();

    m_unfold->onClick(this, [this] { foldList(!m_list->isHidden()); });
    m_chooser->withMenu([this](QMenu& menu) { m_actions.fillVersionMenu(menu, answering() ? answering()->id : 0); });
    m_menu->withMenu([this](QMenu& menu) { fillChatMenu(menu); });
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
    connect(m_welcome, &ChatWelcome::promptChosen, this, &ChatPage::send);
    connect(m_composer, &Composer::sendRequested, this, [this] { send(m_composer->text()); });
    connect(m_composer, &Composer::stopRequested, &m_services.chats(), &Chats::stop);
    connect(m_composer, &Composer::edited, this, &ChatPage::saveDraft);
    connect(&actions, &Actions::versionChosen, this, &ChatPage::useVersion);
    connect(&m_services.library(), &Library::changed, this, &ChatPage::refresh);
    connect(&m_services.chats(), &Chats::transcriptChanged, this, &ChatPage::refresh);
    connect(&m_services.chats(), &Chats::replyEnded, this, &ChatPage::refresh);
    connect(&m_services.chats(), &Chats::questionRefused, this, [this](Id chatId, const Error& error) {
        if (chatId == m_chatId)
            open(chatId);
        m_actions.notify(Tone::Warn, describe(error));
    });
    open(m_services.settings().value(openChatKey).toLongLong());
}

void ChatPage::open(Id chatId)
{
    const Chat* chat = m_services.chats().chat(chatId);
    m_chatId = chat ? chatId : 0;
    m_composer->setText(chat ? chat->draft : m_services.settings().value(newDraftKey));
    m_services.settings().setValue(openChatKey, QString::number(m_chatId));
    m_list->setCurrent(m_chatId);
    m_transcript->setChat(m_chatId);
    refresh();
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
    if (const Chat* chat = m_services.chats().chat(m_chatId)) {
        Sheet::askForText(
            m_actions.host(), tr("Rename chat"), tr("Title"), chat->title, tr("Rename"),
            [&chats = m_services.chats(), id = m_chatId](const QString& title) { chats.rename(id, title); });
    }
}

void ChatPage::deleteChat()
{
    m_services.chats().remove(m_chatId);
    open(0);
    m_actions.notify(Tone::Info, tr("Chat deleted."), tr("Undo"), [page = QPointer(this)] {
        if (page)
            page->restoreChat();
    });
}

void ChatPage::restoreChat()
{
    if (const Id restored = m_services.chats().undoRemove())
        open(restored);
}

void ChatPage::copyLastReply()
{
    const Chat* chat = m_services.chats().chat(m_chatId);
    if (const ChatEntry* last = chat ? chat->entry(chat->leafId) : nullptr; last && !last->text.isEmpty())
        QApplication::clipboard()->setText(last->text);
}

void ChatPage::fillChatMenu(QMenu& menu)
{
    menu.addAction(tr("Rename…"), this, &ChatPage::renameChat);
    menu.addAction(tr("Delete"), this, &ChatPage::deleteChat);
}

void ChatPage::useVersion(Id versionId)
{
    m_services.settings().setValue(lastVersionKey, QString::number(versionId));
    if (m_chatId != 0)
        m_services.chats().setVersion(m_chatId, versionId);
    if (const Id replying = m_services.chats().replyingChat(); replying == 0 || replying == m_chatId)
        m_services.engine().load(versionId); // else the next message loads it, and the other chat's reply goes on
    refresh();
}

const ModelVersion* ChatPage::answering() const
{
    const Library& library = m_services.library();
    if (const Chat* chat = m_services.chats().chat(m_chatId))
        return library.version(chat->versionId);
    if (const ModelVersion* last = library.version(m_services.settings().value(lastVersionKey).toLongLong()))
        return last;
    return library.models().empty() ? nullptr : &library.models().front().versions.front();
}

void ChatPage::send(const QString& text)
{
    Chats& chats = m_services.chats();
    if (!answering()) {
        chooseVersion();
        return;
    }
    if (chats.replyingChat() != 0) {
        m_actions.notify(Tone::Info, tr("A reply is still being written in another chat."), tr("Stop it"),
                         [&chats] { chats.stop(); });
        return;
    }
    const QString typed = m_composer->text();
    if (m_chatId == 0) {
        m_services.settings().setValue(newDraftKey, {});
        open(chats.create(answering()->id));
    }
    chats.send(m_chatId, text);
    m_composer->setText(typed == text ? QString() : typed);
    saveDraft();
    m_transcript->jumpToLatest();
    refresh();
    setFocus();
}

void ChatPage::saveDraft()
{
    if (m_chatId != 0)
        m_services.chats().setDraft(m_chatId, m_composer->text());
    else
        m_services.settings().setValue(newDraftKey, m_composer->text());
}

void ChatPage::refresh()
{
    const Chat* chat = m_services.chats().chat(m_chatId);
    const ModelVersion* chosen = answering();
    const LibraryModel* model = chosen ? m_services.library().model(chosen->modelId) : nullptr;
    m_chooser->setWords(model ? model->name : tr("Choose a model"), chosen ? chosen->label() : QString());
    m_menu->setHidden(!chat);
    m_composer->setRecipient(model ? model->name : QString());
    m_composer->setReplying(chat && m_services.chats().replyingChat() == m_chatId);
    m_welcome->setModel(model, chosen && chosen->onlyCompletes);
    const bool blank = !chat || chat->entries.empty();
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
