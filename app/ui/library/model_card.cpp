#include "app/ui/library/model_card.h"

#include "app/ui/widgets/phrases.h"
#include "app/ui/widgets/plain_text.h"
#include "app/ui/widgets/sheet.h"

#include <QMenu>

#include <ranges>

namespace nibble::ui {

ModelCard::ModelCard(Actions& actions, Id modelId)
    : m_actions(actions), m_modelId(modelId), m_name(new Label({}, type::cardTitle)), m_facts(muted({}, type::caption)),
      m_quantize(new Button(tr("Quantize…"))), m_menu(Button::iconOnly("three-dots", tr("Model menu"))),
      m_offer(new SpareOriginalOffer(actions, modelId)),
      m_jobs(0, [&actions](Id id) { return new JobRow(actions, id); }),
      m_versions(0, [&actions](Id id) { return new VersionRow(actions, id); })
{
    setLayout(column({row({{column({m_name, m_facts}, 2), 1}, m_quantize, m_menu}, 8, {12, 16, 6, 18}), m_jobs.layout(),
                      m_versions.layout(), m_offer},
                     0, {8, 0, 8, 8}));
    m_quantize->onClick(this, [this] { m_actions.quantize(m_modelId); });
    m_menu->withMenu([this](QMenu& menu) { fillMenu(menu); });
}

void ModelCard::refresh()
{
    Services& services = m_actions.services();
    const LibraryModel& model = *services.library().model(m_modelId);
    const ModelVersion* original = model.original();
    m_name->setText(model.name);
    m_facts->setText(factsOf(model));
    m_menu->setAccessibleName(tr("Menu of %1").arg(model.name));
    m_quantize->setAccessibleName(tr("Quantize %1").arg(model.name));
    m_quantize->setEnabled(original && !original->problem);
    m_quantize->setKind(model.versions.size() == 1 ? Button::Soft : Button::Outline);
    const QString purpose = m_quantize->isEnabled()
                                ? tr("Makes a smaller version that needs less memory and replies faster.")
                                : tr("Quantizing needs the original's files.");
    m_quantize->setToolTip(plainToolTip(purpose));
    m_quantize->setAccessibleDescription(purpose);

    std::vector<Id> ids;
    for (const Job& job : std::views::reverse(services.jobs().jobs())) {
        if (job.modelId == m_modelId && (job.active() || job.halted()))
            ids.push_back(job.id);
    }
    m_jobs.show(ids);
    ids.clear();
    for (const ModelVersion& each : model.versions)
        ids.push_back(each.id);
    m_versions.show(ids);
    m_offer->refresh();
}

QString ModelCard::factsOf(const LibraryModel& model)
{
    const QLocale numbers;
    const double millions = model.parameters / 1e6;
    const QString size = millions >= 1000
                             ? tr("%1 billion parameters").arg(numbers.toString(millions / 1000, 'f', 1))
                             : tr("%1 million parameters").arg(numbers.toString(millions, 'f', millions < 10 ? 1 : 0));
    return Phrases::joined({model.demonstration ? tr("Demonstration model") : QString(), size,
                            tr("context up to %1 tokens").arg(numbers.toString(model.maxContext))});
}

void ModelCard::fillMenu(QMenu& menu)
{
    Library* library = &m_actions.services().library();
    const LibraryModel model = *library->model(m_modelId);
    menu.addAction(tr("Rename…"), this, [this, library, model] {
        Sheet::askForText(m_actions.host(), tr("Rename model"), tr("Name"), model.name, tr("Rename"),
                          [library, id = model.id](const QString& name) { library->rename(id, name); });
    });
    if (!model.hubId.isEmpty() && !model.original() && model.versions.back().method)
        menu.addAction(tr("Download the original again"), this,
                       [this, model] { m_actions.download(model.hubId, false); });
    menu.addAction(tr("Remove…"), this, [this, library, model] {
        Sheet::confirm(m_actions.host(), tr("Remove %1 with all its versions?").arg(model.name),
                       VersionRow::removalEffect(model.versions, m_actions.services().jobs()), tr("Keep"), tr("Remove"),
                       [library, id = model.id] { library->removeModel(id); });
    });
}

} // namespace nibble::ui
