#include "app/ui/library/first_run_page.h"

#include "app/ui/library/setup_progress.h"
#include "app/ui/widgets/layouts.h"
#include "app/ui/widgets/phrases.h"

#include <QMenu>

namespace nibble::ui {

FirstRunPage::FirstRunPage(Actions& actions)
    : m_actions(actions), m_firstRun(actions.services().firstRun()),
      m_occasion(new Label({}, type::caption.strong(), Color::Accent)), m_name(new Label({}, type::pageTitle)),
      m_fit(new Chip), m_description(muted()->wrapped()),
      m_start(new Button(tr("Download and set up"), Button::Filled, "download")),
      m_disk(muted({}, type::caption)->wrapped()), m_progress(new SetupProgress(actions))
{
    m_plan = makePlan();
    Panel* card = (new Panel)->holding(column({m_occasion, Gap{6}, row({{m_name, 1}, m_fit}), Gap{4}, m_description,
                                               Gap{18}, divider(), Gap{23}, m_plan, m_progress},
                                              0, {32, 28, 32, 28}));
    Label* promise =
        muted(tr("Chat with a language model on your own computer. What you type stays here."), type::message);
    QLayout* content = column({Stretch{},
                               {new Logo(48), 0, Qt::AlignHCenter},
                               Gap{22},
                               (new Label(tr("Welcome to Nibble"), type::figure))->aligned(Qt::AlignHCenter),
                               Gap{6},
                               promise->wrapped()->aligned(Qt::AlignHCenter),
                               Gap{28},
                               card,
                               Gap{16},
                               makeImportBox(),
                               Stretch{}});
    setLayout(column({new Scroller(centred(content, 640, {24, 16, 24, 16}))}));
    setFocusProxy(m_start);

    connect(&m_firstRun, &FirstRun::stepChanged, this, &FirstRunPage::refresh);
    connect(&m_firstRun, &FirstRun::progressed, this, &FirstRunPage::refresh);
    connect(&actions.services().engine(), &Engine::fitChanged, this, &FirstRunPage::refresh);
    connect(&m_firstRun, &FirstRun::suggested, this, [this](const std::vector<Suggestion>& suggestions) {
        m_suggestions = suggestions;
        refresh();
    });
    refresh();
}

void FirstRunPage::showEvent(QShowEvent*)
{
    if (m_suggestions.empty())
        m_firstRun.suggest();
}

QWidget* FirstRunPage::makePlan()
{
    Button* another = (new Button(tr("Choose another model")))->withMenu([this](QMenu& menu) { fillChoices(menu); });
    for (Button* large : {m_start, another})
        large->setFixedHeight(40);
    m_start->setMinimumWidth(std::max(208, m_start->sizeHint().width()));
    m_start->onClick(this, [this] { start(); });
    return group(
        column({row({{addStep(tr("Download")), 1}, {addStep(tr("Quantize")), 1}, {addStep(tr("Chat")), 1}}, 16),
                Gap{28}, row({m_start, another, Stretch{}}), Gap{18}, m_disk}));
}

QLayout* FirstRunPage::addStep(const QString& name)
{
    const StepNote& note = m_notes.emplaceBack(StepNote{(new Label)->wrapped(), muted()->wrapped()});
    QBoxLayout* head =
        row({new StepBadge(m_notes.size(), 24, StepBadge::Planned), new Label(name, type::cardTitle)}, 10);
    head->addSpacing(6);
    if (m_notes.size() < 3)
        head->addWidget(divider(), 1);
    else
        head->addStretch(1);
    return column({head, Gap{10}, note.figure, note.remark, Stretch{}});
}

QWidget* FirstRunPage::makeImportBox()
{
    Button* add = (new Button(tr("Import…")))->withMenu([this](QMenu& menu) { m_actions.fillImportMenu(menu); });
    QLayout* words = column({new Label(tr("Already have a model?"), type::control.strong()),
                             muted(tr("Drop its folder here. Nothing is copied."))->wrapped()});
    return (new Panel(Color::None, Color::Edge))
        ->dashed()
        ->holding(row({new Icon("folder2-open", Color::Muted, 22), {words, 1}, add}, 18, {32, 16, 32, 16}));
}

void FirstRunPage::fillChoices(QMenu& menu)
{
    for (const Suggestion& each : m_suggestions) {
        connect(addChoice(menu, each.name, formatSize(each.downloadBytes), each.hubId == m_hubId), &QAction::triggered,
                this, [this, hubId = each.hubId] {
                    m_hubId = hubId;
                    refresh();
                });
    }
    menu.addSeparator();
    menu.addAction(tr("Another from Hugging Face…"), this, [this] { m_actions.importFromHub(); });
}

void FirstRunPage::start()
{
    m_firstRun.start(m_hubId);
}

void FirstRunPage::refresh()
{
    const bool busy = m_firstRun.step() != FirstRun::Step::Idle && m_firstRun.step() != FirstRun::Step::Ready;
    if (const Download* download = m_firstRun.download())
        m_hubId = download->hubId;
    const Job* job = m_firstRun.job();
    const LibraryModel* model = job ? m_actions.services().library().model(job->modelId) : nullptr;
    const auto chosen = std::ranges::find(m_suggestions, model ? model->hubId : m_hubId, &Suggestion::hubId);
    m_plan->setHidden(busy);
    m_progress->setHidden(!busy);
    const QString offer = m_hubId == FirstRun::smallestModel ? tr("Suggested for a quick start") : tr("Your choice");
    m_occasion->setText(busy ? tr("Setting up") : offer);
    m_name->setText(model ? model->name : m_hubId.section('/', -1));
    if (chosen != m_suggestions.end()) {
        showPlan(*chosen);
    } else {
        m_fit->hide();
        m_description->setText(model && model->demonstration ? tr("The demonstration model.") : QString());
    }
}

void FirstRunPage::showPlan(const Suggestion& suggestion)
{
    Services& services = m_actions.services();
    const Fit fit = services.engine().fit(suggestion.shapes);
    Phrases::showFit(*m_fit, fit);
    m_description->setText((translated(suggestion.description) + ' ' + Phrases::adviceOn(fit)).trimmed());
    m_notes[0].figure->setText(formatSize(suggestion.downloadBytes));
    m_notes[0].remark->setText(tr("from %1").arg(services.downloads().host()));
    m_notes[1].figure->setText(tr("Shrinks it to %1").arg(formatSize(suggestion.quantizedBytes)));
    m_notes[1].remark->setText(tr("in about %1").arg(formatDuration(suggestion.quantizeSeconds)));
    m_notes[2].figure->setText(
        (fit.gpu ? tr("Uses %1 of VRAM") : tr("Uses %1 of RAM")).arg(formatSize(fit.wholeBytes)));
    m_notes[2].remark->setText(tr("out of %1 free").arg(formatSize(fit.freeBytes)));

    const std::uint64_t needed = suggestion.downloadBytes + suggestion.quantizedBytes;
    const bool roomy = needed <= suggestion.freeDiskBytes;
    const QString space =
        tr("Needs %1 of disk space; you have %2.").arg(formatSize(needed), formatSize(suggestion.freeDiskBytes));
    m_disk->setText(space + ' ' + (roomy ? tr("You can pause at any time.") : tr("Free some space first.")));
    m_disk->setInk(roomy ? Color::Muted : Color::Bad);
}

} // namespace nibble::ui
