#include "app/ui/library/models_folder_row.h"

#include "app/ui/widgets/layouts.h"
#include "app/ui/widgets/phrases.h"
#include "app/ui/widgets/plain_text.h"

namespace nibble::ui {

ModelsFolderRow::ModelsFolderRow(Actions& actions)
    : m_actions(actions), m_folder(actions.services().modelsFolder()), m_place(muted({}, type::caption)),
      m_space(muted({}, type::caption)->wrapped()), m_moveBack(new Button(tr("Move back"), Button::Quiet)),
      m_move(new Button({})), m_meter(new Meter(tr("Moving the models"), 6)), m_error(new Notice)
{
    QLayout* words = column({new Label(tr("Models folder"), type::control.medium()), m_place, m_space}, 2);
    setLayout(column({row({{words, 1}, Gap{16}, m_moveBack, m_move}), m_meter, m_error}, 12));
    m_error->hide();
    m_moveBack->setToolTip(plainToolTip(tr("Moves the models back into Nibble's data folder.")));
    m_moveBack->onClick(this, [this] {
        showProblem({});
        m_move->setFocus();
        m_folder.moveToDefault();
    });
    m_move->onClick(this, [this] { m_folder.moving() ? m_folder.cancel() : choosePlace(); });
    connect(&m_folder, &ModelsFolder::changed, this, &ModelsFolderRow::refresh);
    connect(&m_folder, &ModelsFolder::failed, this, [this](const Error& error) {
        if (isVisible())
            showProblem(describe(error));
        else
            m_actions.notify(Tone::Bad, describe(error));
    });
    connect(&actions.services().library(), &Library::changed, this, [this] {
        if (isVisible())
            m_folder.refresh();
    });
    refresh();
}

void ModelsFolderRow::showEvent(QShowEvent*)
{
    m_folder.refresh();
}

void ModelsFolderRow::choosePlace()
{
    showProblem({});
    m_actions.chooseFolder(tr("Choose where to keep the models"),
                           [&folder = m_folder](const QString& path) { folder.moveTo(toPath(path)); });
}

void ModelsFolderRow::showProblem(const QString& words)
{
    m_error->setWords(Tone::Bad, {}, words);
    m_error->setHidden(words.isEmpty());
    if (!words.isEmpty())
        announce(this, words);
}

void ModelsFolderRow::refresh()
{
    const std::optional<ModelsFolder::Usage>& usage = m_folder.usage();
    const bool moving = m_folder.moving();
    const bool away = usage && !usage->reachable && !moving;
    m_place->setText(usage ? Phrases::place(usage->path) : QString());
    m_place->setToolTip(plainToolTip(m_place->text()));
    if (moving)
        m_space->setText(tr("Moving, %1 done. The old files stay until the new ones are complete.")
                             .arg(Phrases::percent(m_folder.fraction())));
    else if (away)
        m_space->setText(tr("This folder is not there. Connect its drive, or choose another place."));
    else if (usage)
        m_space->setText(tr("%1 used, %2 free. Imported folders stay where they are.")
                             .arg(formatSize(usage->usedBytes), formatSize(usage->freeBytes)));
    else
        m_space->setText(tr("Measuring…"));
    m_space->setInk(away ? Color::Bad : Color::Muted);
    m_moveBack->setHidden(moving || away || !usage || usage->isDefault);
    m_move->setWords(moving ? tr("Cancel") : tr("Move…"));
    m_move->setAccessibleName(moving ? tr("Cancel the move") : tr("Move the models folder"));
    m_meter->setFraction(m_folder.fraction());
    m_meter->setHidden(!moving);
}

} // namespace nibble::ui
