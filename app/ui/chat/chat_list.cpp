#include "app/ui/chat/chat_list.h"

#include "app/ui/theme/painting.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/label.h"
#include "app/ui/widgets/layouts.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace nibble::ui {
namespace {

constexpr int chatIdRole = Qt::UserRole;
constexpr Scaled dotsWidth = 36;

class ChatDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        const bool heading = index.data(chatIdRole).isNull();
        return {0, heading && index.row() == 0 ? Scaled(30) : Scaled(heading ? 44 : 36)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool heading = index.data(chatIdRole).isNull();
        const bool marked = !heading && option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver);
        const bool ringed = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
        const QRect area = option.rect.adjusted(0, option.rect.height() - Scaled(heading ? 29 : 35), 0, -1);
        paintBox(*painter, area, metric::controlRadius, marked ? Color::Sunken : Color::None,
                 ringed ? Color::Accent : Color::None, 2);
        if (marked) {
            const QRect corner = area.adjusted(area.width() - dotsWidth, 0, 0, 0);
            paintIcon(*painter, centredSquare(corner, metric::iconSize), "three-dots", Color::Muted);
        }
        Type style = heading ? type::caption.medium() : type::control;
        if (option.state.testFlag(QStyle::State_Selected))
            style = style.medium();
        const QRect words = area.adjusted(12, 0, marked ? -dotsWidth : -8, 0);
        painter->setFont(style.font());
        painter->setPen(color(heading ? Color::Muted : Color::Text));
        painter->drawText(words, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, words.width()));
    }
};

} // namespace

ChatList::ChatList(Chats& chats)
    : Panel(Color::Bg, Color::None, 0), m_chats(chats), m_search(new Field(tr("Search chats"), "search")),
      m_none(muted()->wrapped()), m_list(new QListWidget)
{
    auto* create = new Button(tr("New"), Button::Soft, "plus-lg");
    create->setAccessibleName(tr("New chat"));
    m_list->setAccessibleName(tr("Chats"));
    m_list->setItemDelegate(new ChatDelegate(m_list));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setVerticalScrollMode(QListWidget::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->viewport()->setAutoFillBackground(false);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_list->viewport()->installEventFilter(this);
    m_list->installEventFilter(this);
    QLayout* head =
        column({row({{new Label(tr("Chats"), type::pageTitle), 1}, create}), m_search, m_none}, 16, {0, 0, 12, 0});
    setLayout(row({column({head, {m_list, 1}}, 12, {16, 24, 4, 8}), divider(Qt::Vertical)}, 0));
    setFixedWidth(Scaled(257));

    connect(create, &Button::clicked, this, &ChatList::newRequested);
    connect(m_search, &Field::textChanged, this, &ChatList::fill);
    connect(&chats, &Chats::listChanged, this, &ChatList::fill);
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        if (const QListWidgetItem* item = m_list->selectedItems().value(0); item && !m_filling)
            emit chosen(item->data(chatIdRole).toLongLong());
    });
    connect(m_list, &QListWidget::customContextMenuRequested, this, [this](const QPoint& position) {
        if (const QListWidgetItem* item = m_list->itemAt(position); item && item->isSelected())
            emit menuRequested(m_list->viewport()->mapToGlobal(position));
    });
    fill();
}

void ChatList::setCurrent(Id chatId)
{
    m_current = chatId;
    QListWidgetItem* current = nullptr;
    for (int index = 0; chatId != 0 && index < m_list->count(); ++index) {
        if (m_list->item(index)->data(chatIdRole).toLongLong() == chatId)
            current = m_list->item(index);
    }
    m_filling = true;
    m_list->setCurrentItem(current, QItemSelectionModel::ClearAndSelect);
    m_filling = false;
}

void ChatList::search()
{
    m_search->setFocus();
    m_search->selectAll();
}

QString ChatList::periodOf(const QDateTime& time)
{
    const qint64 days = time.toLocalTime().date().daysTo(QDate::currentDate());
    if (days <= 1)
        return days == 1 ? tr("Yesterday") : tr("Today");
    return days <= 7 ? tr("Last 7 days") : tr("Earlier");
}

void ChatList::fill()
{
    const int scrolled = m_list->verticalScrollBar()->value();
    const std::vector<Id> found = m_chats.search(m_search->text());
    const std::set<Id> matches(found.begin(), found.end());
    m_filling = true;
    m_list->clear();
    std::vector<std::reference_wrapper<const Chat>> listed(m_chats.chats().begin(), m_chats.chats().end());
    std::ranges::stable_partition(listed, [](const Chat& chat) { return chat.pinned; });
    QString period;
    for (const Chat& chat : listed) {
        if (!matches.contains(chat.id))
            continue;
        if (const QString own = chat.pinned ? tr("Pinned") : periodOf(chat.updated); own != std::exchange(period, own))
            (new QListWidgetItem(own, m_list))->setFlags(Qt::NoItemFlags);
        auto* item = new QListWidgetItem(chat.title.isEmpty() ? tr("New chat") : chat.title.simplified(), m_list);
        item->setData(chatIdRole, chat.id);
    }
    m_none->setText(m_chats.chats().empty() ? tr("Your chats will be listed here.") : tr("No chats match."));
    m_none->setHidden(!matches.empty());
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
    setCurrent(m_current);
}

bool ChatList::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyPress && !m_list->selectedItems().isEmpty()) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Delete)
            emit deleteRequested();
        else if (key == Qt::Key_Return || key == Qt::Key_Enter)
            emit opened();
    } else if (event->type() == QEvent::MouseButtonRelease && watched != m_list) {
        const auto* click = static_cast<QMouseEvent*>(event);
        const QListWidgetItem* item = m_list->itemAt(click->position().toPoint());
        if (!item || !item->isSelected() || click->button() != Qt::LeftButton)
            return false;
        if (click->position().x() >= m_list->viewport()->width() - dotsWidth)
            emit menuRequested(click->globalPosition().toPoint());
        else
            emit opened();
    }
    return false;
}

} // namespace nibble::ui
