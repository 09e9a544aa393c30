#include "app/ui/chat/transcript.h"

#include "app/services/chat_prompt.h"
#include "app/ui/chat/compare_bar.h"
#include "app/ui/chat/context_divider.h"
#include "app/ui/chat/reply_view.h"
#include "app/ui/widgets/phrases.h"
#include "app/ui/widgets/plain_text.h"

#include <QScrollBar>

#include <ranges>

namespace nibble::ui {
namespace {

/// Where the page of messages that ends before `end` begins: a few screens of them, so that it is quick to make.
std::size_t pageBefore(const std::vector<ChatEntry>& entries, std::size_t end)
{
    constexpr qsizetype pageLetters = 6000, lettersPerMessage = 300;
    for (qsizetype letters = 0; end > 0 && letters < pageLetters;)
        letters += lettersPerMessage + entries[--end].answer().size();
    return end;
}

/// The rival's branch, if it has one, has a reply for each of the chat's own.
const ChatEntry* rivalOf(const std::vector<ChatEntry>& entries, const std::vector<ChatEntry>& rivals, std::size_t index)
{
    const bool parted = index < rivals.size() && rivals[index].id != entries[index].id;
    return parted && entries[index].speaker == Speaker::Assistant ? &rivals[index] : nullptr;
}

std::vector<ChatEntry> rivalBranch(const Chats& chats, Id chatId)
{
    const ChatComparison* comparison = chats.comparison(chatId);
    return comparison ? chats.chat(chatId)->branchTo(comparison->leafId) : std::vector<ChatEntry>();
}

} // namespace

Transcript::Transcript(Actions& actions)
    : Scroller(column({})), m_services(actions.services()), m_chats(m_services.chats()), m_messages(column({}, 20)),
      m_earlier(new Button(tr("Show earlier messages"))), m_divider(new ContextDivider(actions)),
      m_verdict(new CompareBar(m_services, CompareBar::Role::Verdict)),
      m_jump(new Button(tr("Jump to latest"), Button::Outline, "arrow-down"))
{
    setAccessibleName(tr("Messages"));
    m_messages->addWidget(m_divider);
    m_centred = centred(column({{m_earlier, 0, Qt::AlignHCenter}, m_messages, m_verdict, Stretch{}}, 20),
                        metric::columnWidth, {24, 4, 12, 20});
    widget()->layout()->addWidget(group(m_centred));
    // Always there, so that the text does not shift when the chat outgrows the window.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_jump->setParent(this);
    m_jump->hide();
    connect(m_divider, &ContextDivider::newChatRequested, this, &Transcript::newChatRequested);
    connectScrolling();
    connectReplies();
}

void Transcript::connectScrolling()
{
    connect(m_jump, &Button::clicked, this, &Transcript::jumpToLatest);
    connect(m_earlier, &Button::clicked, this, &Transcript::showEarlier);
    QScrollBar* bar = verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, &Transcript::rangeChanged);
    const auto reachBack = [this, bar] {
        if (m_first > 0 && !bar->isSliderDown() && bar->value() < viewport()->height() / 2 && !m_keptFromEnd)
            showEarlier();
    };
    connect(bar, &QScrollBar::actionTriggered, this, [this] { m_keptFromEnd.reset(); });
    connect(bar, &QScrollBar::actionTriggered, this, reachBack, Qt::QueuedConnection); // once it has moved
    connect(bar, &QScrollBar::sliderReleased, this, reachBack);
    connect(bar, &QScrollBar::valueChanged, this, [this, bar](int value) {
        m_following = value >= bar->maximum() - 8;
        m_jump->setHidden(m_following);
    });
}

void Transcript::connectReplies()
{
    const auto update = [this](Id chatId) {
        if (chatId == m_chatId)
            showMessages();
    };
    connect(&m_chats, &Chats::transcriptChanged, this, update);
    connect(&m_chats, &Chats::replyNoted, this, update);
    connect(&m_chats, &Chats::replyEnded, this, [this, update](Id chatId, Id entryId) {
        update(chatId);
        if (const Chat* chat = m_chats.chat(chatId); chat && replyView(entryId)) {
            const ChatEntry& entry = *chat->entry(entryId);
            announce(this, entry.ending == Ending::Failed ? entry.error : entry.answer());
        }
    });
    connect(&m_chats, &Chats::replyGrew, this, [this](Id chatId, Id entryId, const QString& text) {
        if (ReplyView* reply = replyView(entryId)) {
            m_keptFromEnd.reset();
            reply->append(*m_chats.chat(chatId)->entry(entryId), text);
        }
    });
    for (const Engine* engine : {&m_services.engine(), &m_services.engine().companion()}) {
        const auto show = [this, engine](double fraction) { showActivity(*engine, fraction); };
        connect(engine, &Engine::stateChanged, this, [show] { show(0); });
        connect(engine, &Engine::loadProgressed, this, show);
        connect(engine, &Engine::promptProgressed, this, show);
    }
    connect(&m_services.devices(), &Devices::changed, this, [this] {
        if (!m_services.engine().residence())
            showActivity(m_services.engine(), 0);
    });
}

void Transcript::setChat(Id chatId)
{
    if (std::exchange(m_chatId, chatId) != chatId) {
        while (!m_rows.empty())
            dropLastRow();
        m_first = std::numeric_limits<std::size_t>::max();
    }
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

void Transcript::editLastQuestion()
{
    for (const Row& row : std::views::reverse(m_rows)) {
        if (auto* question = qobject_cast<QuestionView*>(row.widget)) {
            question->beginEditing();
            ensureWidgetVisible(question);
            return;
        }
    }
}

void Transcript::showMessages()
{
    const Chat* chat = m_chats.chat(m_chatId);
    const std::vector<ChatEntry> entries = chat ? chat->transcript() : std::vector<ChatEntry>();
    const std::vector<ChatEntry> rivals = rivalBranch(m_chats, m_chatId);
    std::size_t same = 0;
    for (; same < m_rows.size() && m_first + same < entries.size(); ++same) {
        const ChatEntry* rival = rivalOf(entries, rivals, m_first + same);
        if (m_rows[same].entryId != entries[m_first + same].id || m_rows[same].rivalId != (rival ? rival->id : 0))
            break;
    }
    // Another branch may be much longer or shorter than the one that was on show.
    if (const std::size_t page = pageBefore(entries, entries.size()); same == 0 || page > m_first + same) {
        m_first = page;
        same = 0;
    }
    while (m_rows.size() > same)
        dropLastRow();
    for (std::size_t index = m_first + same; index < entries.size(); ++index) {
        m_rows.push_back(makeRow(entries[index], rivalOf(entries, rivals, index)));
        m_messages->addWidget(m_rows.back().widget);
    }
    m_centred->itemAt(1)->widget()->setMaximumWidth(m_chats.comparison(m_chatId) ? comparisonWidth
                                                                                 : metric::columnWidth);
    m_earlier->setHidden(m_first == 0);
    m_verdict->setChat(m_chatId);
    placeMessages();
    placeDivider(entries);
}

void Transcript::showEarlier()
{
    const std::vector<ChatEntry> entries = m_chats.chat(m_chatId)->transcript(),
                                 rivals = rivalBranch(m_chats, m_chatId);
    m_keptFromEnd = verticalScrollBar()->maximum() - verticalScrollBar()->value();
    for (const std::size_t page = pageBefore(entries, m_first); m_first > page;) {
        --m_first;
        m_rows.insert(m_rows.begin(), makeRow(entries[m_first], rivalOf(entries, rivals, m_first)));
        m_messages->insertWidget(0, m_rows.front().widget);
    }
    showMessages();
}

Transcript::Row Transcript::makeRow(const ChatEntry& entry, const ChatEntry* rival)
{
    if (!rival)
        return {entry.id, 0, makeView(entry, false)};
    return {entry.id, rival->id, group(twoColumns(makeView(entry, true), makeView(*rival, true)))};
}

MessageView* Transcript::makeView(const ChatEntry& entry, bool paired)
{
    const Id entryId = entry.id;
    MessageView* view = nullptr;
    if (entry.speaker == Speaker::User) {
        view = new QuestionView(entry);
    } else {
        auto* reply = new ReplyView(entry, paired);
        const auto regenerate = [this, entryId] {
            ask([&](Chats& chats) { return chats.regenerate(m_chatId, entryId); });
        };
        connect(reply, &ReplyView::regenerateRequested, this, regenerate);
        connect(reply, &ReplyView::cpuRequested, this, [this, regenerate] {
            m_services.settings().setDevice(apiName(DeviceApi::Cpu));
            regenerate();
        });
        connect(reply, &ReplyView::continueRequested, this,
                [this] { ask([&](Chats& chats) { return chats.continueReply(m_chatId); }); });
        connect(reply, &ReplyView::answerNowRequested, this, [this, entryId] {
            emit focusReleased();
            m_chats.answerNow(entryId);
        });
        view = reply;
    }
    connect(view, &MessageView::edited, this, [this, entryId](const QString& text) {
        ask([&](Chats& chats) { return chats.edit(m_chatId, entryId, text); });
    });
    connect(view, &MessageView::branchRequested, this,
            [this, entryId](int step) { m_chats.stepBranch(m_chatId, entryId, step); });
    connect(view, &MessageView::deleteRequested, this, [this, entryId] { emit deleteRequested(entryId); });
    connect(view, &MessageView::editTyped, this, [this, entryId](const std::optional<QString>& text) {
        m_chats.setOpenEdit(entryId, text);
        if (!text)
            emit focusReleased();
    });
    if (const std::optional<QString> typed = m_chats.openEdit(entryId))
        view->resumeEditing(*typed);
    m_views[entryId] = view;
    return view;
}

void Transcript::ask(const std::function<bool(Chats&)>& request)
{
    if (!request(m_chats)) {
        emit refused();
        return;
    }
    emit focusReleased();
    jumpToLatest();
}

void Transcript::dropLastRow()
{
    const Row row = m_rows.back();
    m_rows.pop_back();
    m_views.remove(row.entryId);
    m_views.remove(row.rivalId);
    if (row.widget->isAncestorOf(window()->focusWidget()))
        emit focusReleased();
    m_messages->removeWidget(row.widget);
    row.widget->hide();
    row.widget->deleteLater();
}

void Transcript::placeMessages()
{
    const Chat* chat = m_chats.chat(m_chatId);
    const bool locked = m_chats.replyingChat() == m_chatId || m_chats.comparison(m_chatId);
    for (const auto& [entryId, view] : m_views.asKeyValueRange()) {
        const std::vector<Id> branches = chat->alternatives(entryId);
        view->setPlace({static_cast<int>(std::ranges::find(branches, entryId) - branches.begin()),
                        static_cast<int>(branches.size()), entryId == chat->leafId, locked});
        const ChatEntry& entry = *chat->entry(entryId);
        ReplyView* reply = replyView(entryId);
        if (reply && !reply->shows(entry))
            reply->setEntry(entry);
        if (reply && entry.ending == Ending::Streaming)
            reply->setActivity(tr("Waiting for its turn"));
    }
    showActivity(m_services.engine(), 0);
    showActivity(m_services.engine().companion(), 0);
}

/// If the model sees all that is on show, the divider stands at the top, below the way to the earlier messages.
void Transcript::placeDivider(const std::vector<ChatEntry>& entries)
{
    const Id firstSeen = firstSeenOf(entries);
    m_divider->setHidden(firstSeen == 0);
    if (firstSeen == 0)
        return;
    const auto row = std::ranges::find(m_rows, firstSeen, &Row::entryId);
    m_messages->removeWidget(m_divider);
    m_messages->insertWidget(row == m_rows.end() ? 0 : static_cast<int>(row - m_rows.begin()), m_divider);
    m_divider->setVersion(m_chats.chat(m_chatId)->versionId, row == m_rows.end() ? entries.back().droppedMessages : 0);
}

void Transcript::showActivity(const Engine& engine, double fraction)
{
    ReplyView* reply = replyView(m_chats.entryWrittenBy(engine));
    if (!reply)
        return;
    const bool loading = engine.state() == Engine::State::Loading;
    if (!engine.residence() && m_services.devices().underTest())
        reply->setActivity(tr("Testing the graphics card…"));
    else
        reply->setActivity(
            (loading ? tr("Loading model %1") : tr("Reading your message %1")).arg(Phrases::percent(fraction)));
}

ReplyView* Transcript::replyView(Id entryId) const
{
    return qobject_cast<ReplyView*>(m_views.value(entryId));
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
