#include "app/ui/library/spare_original_offer.h"

#include "app/ui/widgets/sheet.h"

namespace nibble::ui {

SpareOriginalOffer::SpareOriginalOffer(Actions& actions, Id modelId)
    : Panel(Color::Bg, Color::None, metric::controlRadius), m_actions(actions), m_modelId(modelId),
      m_words((new Label)->wrapped()), m_keep(new Button(tr("Keep"), Button::Quiet)),
      m_delete(new Button(tr("Delete original…")))
{
    setLayout(row({new Icon("lightbulb", Color::Muted, 14), {m_words, 1, Qt::AlignVCenter}, m_keep, m_delete}, 8,
                  {12, 10, 12, 10}));
    m_keep->onClick(this, [this] {
        if (const ModelVersion* original = offered())
            m_actions.services().settings().setValue(keyOf(*original), "yes");
        refresh();
    });
    m_delete->onClick(this, [this] { confirmDeletion(); });
}

QString SpareOriginalOffer::keyOf(const ModelVersion& original)
{
    return "library/keep/" + QString::number(original.id);
}

const ModelVersion* SpareOriginalOffer::offered() const
{
    Services& services = m_actions.services();
    const ModelVersion* original = services.library().spareOriginal(m_modelId);
    if (!original || !services.settings().value(keyOf(*original)).isEmpty())
        return nullptr;
    const auto needsIt = [&](const Job& job) {
        return job.originalId == original->id && (job.active() || job.halted());
    };
    return std::ranges::any_of(services.jobs().jobs(), needsIt) ? nullptr : original;
}

void SpareOriginalOffer::refresh()
{
    const ModelVersion* original = offered();
    setHidden(!original);
    if (!original)
        return;
    m_words->setText(tr("The 4-bit version is checked and works by itself. Deleting the downloaded original frees %1.")
                         .arg(formatSize(original->bytes)));
    m_keep->setAccessibleName(tr("Keep the original of %1").arg(original->name));
    m_delete->setAccessibleName(tr("Delete the original of %1").arg(original->name));
}

void SpareOriginalOffer::confirmDeletion()
{
    const ModelVersion* original = offered();
    if (!original)
        return;
    Sheet::confirm(
        m_actions.host(), tr("Delete the original of %1?").arg(original->name),
        tr("This frees %1. The quantized versions and your chats stay. To quantize it again, you would have to download it again.")
            .arg(formatSize(original->bytes)),
        tr("Keep"), tr("Delete"), [&library = m_actions.services().library(), modelId = m_modelId, id = original->id] {
            if (library.spareOriginal(modelId)) // the 4-bit version may have gone meanwhile
                library.removeVersion(id);
        });
}

} // namespace nibble::ui
