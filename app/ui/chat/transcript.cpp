#include "app/ui/chat/transcript.h"

#include "app/ui/chat/message_view.h"
#include "app/ui/widgets/phrases.h"
#include "app/ui/widgets/plain_text.h"

#include <QScrollBar>

namespace nibble::ui {
namespace {

constexpr std::size_t messagesPerPage = 30;

} // namespace

Transcript::Transcript(Services& services)
    : Scroller(column({})), m_services(services), m_messages(column({}, 20)),
      m_earlier(new Button(tr("Show earlier messages"))),
      m_jump(new Button(tr("Jump to latest"), Button::Outline, "arrow-down"))
{
    setAccessibleName(tr("Messages"));
    widget()->layout()->addWidget(group(centred(column({{m_earlier, 0, Qt::AlignHCenter}, m_messages, Stretch{}}, 20),
                                                metric::columnWidth, {24, 4, 12, 20})));
    // Always there, so that the text does not shift when the chat outgrows the window.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_jump->setParent(this);
    m_jump->hide();
    connect(m_jump, &Button::clicked, this, &Transcript::jumpToLatest);
    connect(m_earlier, &Button::clicked, this, &Transcript::showEarlier);

    QScrollBar* bar = verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, &Transcript::rangeChanged);
    connect(bar, &QScrollBar::actionTriggered, this, [this] { m_keptFromEnd.reset(); });
    connect(bar, &QScrollBar::valueChanged, this, [this, bar](int value) {
        m_following = value >= bar->maximum() - 8;
        m_jump->setHidden(m_following);
    });

    Chats& chats = services.chats();
    connect(&chats, &Chats::transcriptChanged, this, [this](Id chatId) {
        if (chatId == m_chatId)
            showMessages();
    });
    connect(&chats, &Chats::replyGrew, this, [this](Id, Id entryId, const QString& text) {
        m_keptFromEnd.reset();
        if (ReplyView* reply = replyView(entryId))
            reply->append(text);
    });
    connect(&chats, &Chats::replyNoted, this, [this, &chats](Id chatId, Id entryId) {
        if (ReplyView* reply = replyView(entryId))
            reply->setNote(chats.chat(chatId)->entry(entryId)->note);
    });
    connect(&chats, &Chats::replyEnded, this, [this](Id, Id entryId) { endReply(entryId); });
    connect(&services.engine(), &Engine::stateChanged, this, [this] { showActivity(0); });
    connect(&services.devices(), &Devices::changed, this, [this] {
        if (!m_services.engine().residence())
            showActivity(0);
    });
    connect(&services.engine(), &Engine::loadProgressed, this, &Transcript::showActivity);
    connect(&services.engine(), &Engine::promptProgressed, this, &Transcript::showActivity);
}

void Transcript::setChat(Id chatId)
{
    m_chatId = chatId;
    const Chat* chat = m_services.chats().chat(chatId);
    const std::size_t count = chat ? chat->transcript().size() : 0;
    m_first = count - std::min(count, messagesPerPage);
    showMessages();
    jumpToLatest();
}

void Transcript::jumpToLatest()
{
    m_keptFromEnd.reset();
    m_following = true;
    m_jump->hide();
    rangeChanged();
}

void Transcript::showMessages()
{
    const Chat* chat = m_services.chats().chat(m_chatId);
    const std::vector<ChatEntry> entries = chat ? chat->transcript() : std::vector<ChatEntry>();
    m_first = std::min(m_first, entries.size());
    std::size_t same = 0;
    while (same < m_shown.size() && m_first + same < entries.size() &&
           m_shown[same].entryId == entries[m_first + same].id)
        ++same;
    for (; m_shown.size() > same; m_shown.pop_back()) {
        m_messages->removeWidget(m_shown.back().view);
        m_shown.back().view->hide();
        m_shown.back().view->deleteLater();
    }
    for (std::size_t index = m_first + same; index < entries.size(); ++index) {
        m_shown.push_back({entries[index].id, makeView(entries[index])});
        m_messages->addWidget(m_shown.back().view);
    }
    for (const Shown& shown : m_shown) {
        if (auto* reply = qobject_cast<ReplyView*>(shown.view))
            reply->setLast(&shown == &m_shown.back());
    }
    m_earlier->setHidden(m_first == 0);
    showActivity(0);
}

void Transcript::showEarlier()
{
    const std::vector<ChatEntry> entries = m_services.chats().chat(m_chatId)->transcript();
    m_keptFromEnd = verticalScrollBar()->maximum() - verticalScrollBar()->value();
    for (std::size_t added = 0; added < messagesPerPage && m_first > 0; ++added) {
        const ChatEntry& entry = entries[--m_first];
        m_shown.insert(m_shown.begin(), {entry.id, makeView(entry)});
        m_messages->insertWidget(0, m_shown.front().view);
    }
    showMessages();
}

void Transcript::showActivity(double fraction)
{
    ReplyView* reply = m_shown.empty() ? nullptr : replyView(m_shown.back().entryId);
    if (!reply)
        return;
    const bool loading = m_services.engine().state() == Engine::State::Loading;
    if (!m_services.engine().residence() && m_services.devices().underTest())
        reply->setActivity(tr("Testing the graphics card…"));
    else
        reply->setActivity(
            (loading ? tr("Loading model %1") : tr("Reading your message %1")).arg(Phrases::percent(fraction)));
}

void Transcript::endReply(Id entryId)
{
    ReplyView* reply = replyView(entryId);
    const Chat* chat = m_services.chats().chat(m_chatId);
    if (const ChatEntry* entry = reply && chat ? chat->entry(entryId) : nullptr) {
        reply->setEntry(*entry);
        announce(this, entry->ending == Ending::Failed ? entry->error : entry->text);
    }
}

QWidget* Transcript::makeView(const ChatEntry& entry)
{
    if (entry.speaker == Speaker::User)
        return questionView(entry.text);
    auto* reply = new ReplyView(entry);
    connect(reply, &ReplyView::retryRequested, this, [this] { m_services.chats().regenerate(m_chatId); });
    connect(reply, &ReplyView::cpuRequested, this, [this] {
        m_services.settings().setDevice(apiName(DeviceApi::Cpu));
        m_services.chats().regenerate(m_chatId);
    });
    return reply;
}

ReplyView* Transcript::replyView(Id entryId) const
{
    const auto shown = std::ranges::find(m_shown, entryId, &Shown::entryId);
    return shown == m_shown.end() ? nullptr : qobject_cast<ReplyView*>(shown->view);
}

void Transcript::rangeChanged()
{
    QScrollBar* bar = verticalScrollBar();
    if (m_keptFromEnd)
        bar->setValue(bar->maximum() - *m_keptFromEnd);
    else if (m_following)
        bar->setValue(bar->maximum());
}

void Transcript::resizeEvent(QResizeEvent* event)
{
    Scroller::resizeEvent(event);
    m_jump->adjustSize();
    m_jump->move((width() - m_jump->width()) / 2, height() - m_jump->height() - 12);
}

} // namespace nibble::ui
