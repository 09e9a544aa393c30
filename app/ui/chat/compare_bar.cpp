#include "app/ui/chat/compare_bar.h"

#include "app/ui/widgets/layouts.h"

namespace nibble::ui {

QLayout* twoColumns(QWidget* left, QWidget* right)
{
    const auto half = [](QWidget* content) {
        QWidget* holder = group(column({content, Stretch{}}));
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        holder->setSizePolicy(policy);
        return Cell(holder, 1);
    };
    return row({half(left), divider(Qt::Vertical), half(right)}, 20);
}

CompareBar::CompareBar(Services& services, Role role) : m_services(services), m_role(role)
{
    setLayout(column({}, 8, {0, 0, 0, 8}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

QString CompareBar::nameOf(Id versionId) const
{
    const Library& library = m_services.library();
    const ModelVersion* version = library.version(versionId);
    return version ? library.model(version->modelId)->name + ", " + version->label() : tr("A model that was removed");
}

void CompareBar::setChat(Id chatId)
{
    clearLayout(layout());
    Chats& chats = m_services.chats();
    const ChatComparison* comparison = chats.comparison(chatId);
    const bool answered = comparison && comparison->leafId != 0 && chats.replyingChat() != chatId;
    setHidden(m_role == Role::Heading ? !comparison : !answered);
    if (isHidden())
        return;
    const auto part = [&](bool rival) -> QWidget* {
        const QString name = nameOf(rival ? comparison->versionId : chats.chat(chatId)->versionId);
        if (m_role == Role::Heading)
            return new Label(name, type::control.strong());
        auto* keep = new Button(tr("Keep this one"), Button::Soft);
        keep->setAccessibleName(tr("Keep this one: %1").arg(name));
        return keep->onClick(this, [&chats, rival] { chats.endComparison(rival); });
    };
    layout()->addWidget(group(twoColumns(part(false), part(true))));
    if (m_role == Role::Heading && comparison->inTurn)
        layout()->addWidget(
            muted(tr("The two do not fit in memory together, so they answer in turn."), type::caption)->wrapped());
}

} // namespace nibble::ui
