#include "app/ui/chat/chat_transfer.h"

#include "app/ui/chat/file_dialogs.h"
#include "app/ui/widgets/phrases.h"

#include <QMenu>

namespace nibble::ui {

ChatTransfer::ChatTransfer(Actions& actions, QObject* parent)
    : QObject(parent), m_actions(actions), m_chats(actions.services().chats())
{
    const ChatFiles* files = &m_chats.files();
    connect(files, &ChatFiles::failed, this,
            [this](const Error& error) { m_actions.notify(Tone::Bad, describe(error)); });
    connect(files, &ChatFiles::exported, this, [this](const std::filesystem::path& file) {
        m_actions.notify(Tone::Ok, tr("Exported to %1").arg(Phrases::place(file)));
    });
    connect(files, &ChatFiles::imported, this, [this](const QList<Id>& added, int known) {
        QString words = tr("%Ln chats imported.", nullptr, static_cast<int>(added.size()));
        if (known > 0)
            words += ' ' + tr("%Ln chats were here already.", nullptr, known);
        m_actions.notify(added.isEmpty() ? Tone::Info : Tone::Ok, words);
        if (!added.isEmpty())
            emit imported(added.first());
    });
}

void ChatTransfer::fillExportMenu(QMenu& menu, Id chatId)
{
    const auto offer = [&](const QString& words, const QString& suffix) {
        menu.addAction(words, this, [this, chatId, suffix] {
            const Chat* named = m_chats.chat(chatId);
            chooseFileToSave(m_actions, tr("Export chat"), named ? named->title : QString(), suffix, this,
                             [this, chatId, suffix](const QString& path) {
                                 if (const Chat* chat = m_chats.chat(chatId); chat && suffix == "md")
                                     m_chats.files().exportMarkdown(*chat, toPath(path));
                                 else if (chat)
                                     m_chats.files().exportJson({*chat}, toPath(path));
                             });
        });
    };
    offer(tr("As Markdown, to read…"), "md");
    offer(tr("As JSON, with every branch…"), "json");
}

void ChatTransfer::import()
{
    chooseFilesToOpen(m_actions, tr("Import chats"), "*.json", this, [this](const QStringList& paths) {
        for (const QString& path : paths)
            m_chats.files().import(toPath(path));
    });
}

void ChatTransfer::exportAll(Actions& actions)
{
    Chats& chats = actions.services().chats();
    chooseFileToSave(actions, tr("Export all chats"), tr("Nibble chats"), "json", &chats,
                     [&chats](const QString& path) { chats.files().exportJson(chats.chats(), toPath(path)); });
}

} // namespace nibble::ui
