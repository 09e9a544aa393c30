#include "app/ui/settings/settings_page.h"

#include "app/ui/widgets/device_menu.h"
#include "app/ui/widgets/layouts.h"
#include "app/ui/widgets/phrases.h"
#include "core/base/version.h"

#include <QDesktopServices>
#include <QThread>
#include <QUrl>

#include <set>

namespace nibble::ui {
namespace {

QLayout* settingRow(const QString& name, const QString& explanation, QWidget* control = nullptr)
{
    QBoxLayout* line = row(
        {{column({new Label(name, type::control.medium()), muted(explanation, type::caption)->wrapped()}, 2), 1}}, 24);
    if (control)
        line->addWidget(control);
    return line;
}

QWidget* settingsCard(const QString& title, std::initializer_list<QLayout*> lines)
{
    QBoxLayout* content = column({new Label(title, type::cardTitle)}, 12, {24, 16, 24, 16});
    for (QLayout* line : lines) {
        content->addWidget(divider());
        content->addLayout(line);
    }
    return (new Panel)->holding(content);
}

} // namespace

SettingsPage::SettingsPage(Services& services) : m_services(services)
{
    QLayout* cards = column({new Label(tr("Settings"), type::pageTitle), Gap{6}, appearanceCard(), performanceCard(),
                             aboutCard(), Stretch{}},
                            16);
    setLayout(column({new Scroller(centred(cards, metric::columnWidth, {24, 26, 24, 24}))}));
}

QWidget* SettingsPage::appearanceCard()
{
    Settings& settings = m_services.settings();
    auto* theme = new Choice(tr("Theme"),
                             {{tr("System"), static_cast<int>(ThemeChoice::System)},
                              {tr("Light"), static_cast<int>(ThemeChoice::Light)},
                              {tr("Dark"), static_cast<int>(ThemeChoice::Dark)}},
                             static_cast<int>(settings.theme()));
    connect(theme, &Choice::chosen, &settings,
            [&settings](const QVariant& value) { settings.setTheme(static_cast<ThemeChoice>(value.toInt())); });
    // Each language goes by its own name, for someone who cannot read the present one.
    auto* language =
        new Choice(tr("Language"), {{tr("System"), ""}, {"English", "en"}, {"Deutsch", "de"}}, settings.language());
    connect(language, &Choice::chosen, &settings,
            [&settings](const QVariant& value) { settings.setLanguage(value.toString()); });
    return settingsCard(tr("Appearance"),
                        {settingRow(tr("Theme"), tr("System follows your desktop."), theme),
                         settingRow(tr("Language"), tr("The translations were made by a language model."), language)});
}

QWidget* SettingsPage::performanceCard()
{
    Settings& settings = m_services.settings();
    QList<Choice::Option> counts{{tr("Automatic"), 0}};
    for (int count = 1; count <= QThread::idealThreadCount(); ++count)
        counts << Choice::Option{QString::number(count), count};
    auto* threads = new Choice(tr("Threads"), counts, settings.threads());
    connect(threads, &Choice::chosen, &settings,
            [&settings](const QVariant& value) { settings.setThreads(value.toInt()); });
    return settingsCard(
        tr("Performance"),
        {deviceRow(),
         settingRow(tr("Threads"),
                    tr("For work on the CPU. Automatic uses one for each core. Applies from the next reply or job."),
                    threads),
         contextRow()});
}

QLayout* SettingsPage::deviceRow()
{
    auto* refusal = new Notice;
    QLayout* line = settingRow(
        tr("Device"),
        tr("Automatic takes the fastest one that works; Monitor says why. A loaded model moves at once, or when its reply has ended."),
        new DeviceMenu(m_services));
    const Devices& devices = m_services.devices();
    const auto refresh = [refusal, &devices] {
        const std::optional<Problem>& problem = devices.overview().refusal;
        refusal->setWords(Tone::Warn, {}, problem ? describe(*problem) : QString());
        refusal->setHidden(!problem);
    };
    QWidget* both = group(column({line, refusal}, 12));
    connect(&devices, &Devices::changed, refusal, refresh);
    refresh();
    return column({both});
}

QLayout* SettingsPage::contextRow()
{
    Settings& settings = m_services.settings();
    auto* context = new Choice(tr("Context"), {}, {});
    const auto refresh = [context, &settings] {
        std::set<int> lengths{0, settings.context()}; // the planner may have set any length
        for (int tokens = 512; tokens <= 131072; tokens *= 2)
            lengths.insert(tokens);
        QList<Choice::Option> options;
        for (const int tokens : lengths)
            options << Choice::Option{
                tokens == 0 ? tr("The largest that fits") : tr("%1 tokens").arg(QLocale().toString(tokens)), tokens};
        context->setOptions(options, settings.context());
    };
    connect(&settings, &Settings::changed, context, [refresh](const QString& key) {
        if (key == "context")
            refresh();
    });
    connect(context, &Choice::chosen, &settings,
            [&settings](const QVariant& value) { settings.setContext(value.toInt()); });
    refresh();
    return settingRow(
        tr("Context"),
        tr("How much of a chat the model sees, up to its own limit. A token is about three quarters of a word. More context needs more memory."),
        context);
}

QWidget* SettingsPage::aboutCard()
{
    Button* reveal = (new Button(tr("Show in folder")))->onClick(this, [this] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(toText(m_services.dataFolder())));
    });
    return settingsCard(
        tr("About"),
        {settingRow(
             QString("Nibble ") + version(),
             tr("Free software under the MIT licence. Made with Qt %1, Inter, JetBrains Mono and Bootstrap Icons. F1 lists the keyboard shortcuts.")
                 .arg(qVersion())),
         settingRow(tr("Your models and chats"), Phrases::place(m_services.dataFolder()), reveal)});
}

} // namespace nibble::ui
