#include "app/ui/library/find_sheet.h"

#include "app/ui/widgets/plain_text.h"

namespace nibble::ui {

FindSheet::FindSheet(Actions& actions, const QString& text)
    : Sheet(actions.host(), tr("Find a model"), 820), m_actions(actions),
      m_field(new Field(tr("Search Hugging Face"), "search")),
      m_remark((new Label({}, type::control.strong()))->wrapped()), m_error(new Notice), m_matches(column({})),
      m_suggestions(0, [&actions](const QString& hubId) { return new SuggestionRow(actions, hubId); })
{
    Services& services = actions.services();
    m_field->setMaxLength(300);
    m_field->setText(text);
    Button* go = (new Button(tr("Search")))->onClick(this, [this] { search(); });
    m_error->addButton(new Button(tr("Retry")))->onClick(this, [this] { search(); });
    Button* done = (new Button(tr("Done")))->onClick(this, [this] { close(); });
    QLayout* list =
        column({column({m_remark, m_error}, 8, {0, 0, 0, 8}), m_suggestions.layout(), m_matches, Stretch{}});
    setContent(
        column({row({{m_field, 1}, go}, 8, {metric::sheetMargin, 0, metric::sheetMargin, 12}), {scrolling(list), 1}}),
        row({{muted(tr("Nibble checks a model before it downloads any weights."))->wrapped(), 1, Qt::AlignVCenter},
             done}));
    setFixedCardHeight(680);

    connect(m_field, &Field::returnPressed, this, &FindSheet::search);
    connect(m_field, &Field::textChanged, this, [this](const QString& typed) {
        if (typed.isEmpty())
            search();
    });
    connect(&services.suggestions(), &Suggestions::changed, this, &FindSheet::showSuggestions);
    connect(&services.downloads(), &Downloads::changed, this, &FindSheet::showSuggestions);
    connect(&services.library(), &Library::changed, this, &FindSheet::showSuggestions);
    connect(&services.hubSearch(), &HubSearch::found, this, &FindSheet::showMatches);
    connect(&services.hubSearch(), &HubSearch::failed, this, [this](const Error& error) {
        clear({});
        m_error->setWords(Tone::Bad, tr("The search did not work"), describe(error));
        m_error->show();
        announce(this, describe(error));
    });
    open(m_field);
    search();
}

void FindSheet::search()
{
    Services& services = m_actions.services();
    m_query = m_field->text().simplified();
    m_field->setFocus(); // Retry is about to go
    if (m_query.isEmpty()) {
        services.hubSearch().stop();
        services.suggestions().measure();
        showSuggestions();
    } else if (m_query.count('/') > 1 && namesHubModel(m_query)) { // a link leaves nothing to search for
        m_actions.importFromHub(m_query);
    } else {
        m_suggestions.show({});
        clear(tr("Searching %1…").arg(services.downloads().host()));
        services.hubSearch().search(m_query);
    }
}

void FindSheet::clear(const QString& remark)
{
    clearLayout(m_matches);
    m_error->hide();
    m_remark->setText(remark);
    m_remark->setHidden(remark.isEmpty());
}

void FindSheet::showSuggestions()
{
    if (!m_query.isEmpty())
        return;
    const Suggestions& suggestions = m_actions.services().suggestions();
    std::vector<QString> hubIds;
    for (const Suggestion& each : suggestions.all())
        hubIds.push_back(each.hubId);
    clear(hubIds.empty() ? tr("Checking what suits this computer…") : tr("Suggested models"));
    m_suggestions.show(hubIds);
    if (suggestions.problem()) {
        clear({});
        m_error->setWords(Tone::Bad, {}, describe(*suggestions.problem()));
        m_error->show();
    }
}

void FindSheet::showMatches(const std::vector<HubMatch>& matches)
{
    clear(matches.empty() ? tr("No models match \"%1\". Try a shorter name.").arg(m_query)
                          : tr("%Ln models, the most downloaded first", nullptr, static_cast<int>(matches.size())));
    for (const HubMatch& match : matches)
        m_matches->addLayout(matchRow(match));
    announce(this, m_remark->text());
}

QLayout* FindSheet::matchRow(const HubMatch& match)
{
    Button* check = (new Button(tr("Check…")))->onClick(this, [this, hubId = match.hubId] {
        m_actions.importFromHub(hubId, Actions::Over::OpenSheets);
    });
    check->setAccessibleName(tr("Check %1").arg(match.hubId));
    const int downloads = static_cast<int>(std::clamp<qint64>(match.downloads, 0, std::numeric_limits<int>::max()));
    QLayout* names = column({new Label(match.hubId, type::control.strong()),
                             muted(tr("%Ln downloads last month", nullptr, downloads), type::caption)});
    return column({divider(), row({{names, 1}, check}, 16, {0, 9, 0, 10})});
}

} // namespace nibble::ui
