#include "app/ui/library/preset_pane.h"

#include "app/services/quantization.h"
#include "app/ui/theme/painting.h"
#include "app/ui/widgets/layouts.h"
#include "app/ui/widgets/phrases.h"
#include "app/ui/widgets/plain_text.h"

#include <QFileDialog>
#include <QRadioButton>
#include <QTimer>

namespace nibble::ui {
namespace {

constexpr int presetCount = 3;

} // namespace

/// A radio button in the shape of a card, with its forecast.
class PresetCard : public QRadioButton {
public:
    PresetCard(const QString& name, QString purpose) : QRadioButton(name), m_purpose(std::move(purpose))
    {
        setFixedHeight(Scaled(112));
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
    }

    void setOption(const QuantizeOption& option)
    {
        m_figures = {formatSize(option.forecast.outputBytes), formatDuration(option.forecast.seconds),
                     formatSize(option.forecast.peakMemoryBytes)};
        if (option.forecast.outputBytes == 0) // it was refused before a forecast could be made
            m_figures.fill("–");
        m_blocked = option.obstacle.has_value();
        const QString account = m_blocked ? describe(*option.obstacle)
                                          : PresetPane::tr("Makes %1 in about %2, using up to %3 of memory.")
                                                .arg(m_figures[0], m_figures[1], m_figures[2]);
        setAccessibleDescription(m_purpose + ' ' + account);
        setToolTip(plainToolTip(account));
        update();
    }

protected:
    bool hitButton(const QPoint&) const override { return true; }

    void paintEvent(QPaintEvent*) override
    {
        const Color ink = isChecked() || (isEnabled() && !m_blocked) ? Color::Text : Color::Muted;
        const Color outline = isEnabled() && underMouse() ? Color::Edge : Color::Line;
        Painter painter(this);
        painter.box(rect(), metric::cardRadius, isEnabled() || isChecked() ? Color::Surface : Color::None,
                    isChecked() ? Color::Accent : outline, isChecked() ? 2 : 1);
        painter.box(QRect(16, Scaled(24) - 8, 16, 16), 8, isChecked() ? Color::Accent : Color::None,
                    isChecked() ? Color::None : Color::Edge);
        if (isChecked())
            painter.box(QRect(21, Scaled(24) - 3, 6, 6), 3, Color::OnAccent);
        painter.text(QRect(44, Scaled(12), width() - 56, Scaled(24)), text(), type::cardTitle, ink);
        painter.text(QRect(44, Scaled(37), width() - 56, Scaled(16)),
                     m_blocked ? PresetPane::tr("Not possible now.") : m_purpose, type::caption,
                     m_blocked ? Color::Bad : Color::Muted);
        const QStringList names{PresetPane::tr("Size"), PresetPane::tr("Time"), PresetPane::tr("Peak memory")};
        for (int figure = 0; figure < names.size(); ++figure) {
            const QRect cell(44 + figure * Scaled(78), Scaled(63),
                             figure == 2 ? width() - 52 - Scaled(156) : Scaled(78) - 4, Scaled(20));
            painter.text(cell, m_figures.value(figure, "…"), type::control.strong(), ink);
            painter.text(cell.translated(0, Scaled(18)), names[figure], type::caption, Color::Muted);
        }
        painter.focusRing(this, metric::cardRadius, Color::Text);
    }

private:
    QString m_purpose;
    QStringList m_figures;
    bool m_blocked = false;
};

PresetPane::PresetPane(Jobs& jobs, Id originalId)
    : Panel(Color::Bg, Color::None, 0), m_jobs(jobs), m_originalId(originalId),
      m_cards{new PresetCard(tr("Fast"), tr("A quick try, a little less accurate.")),
              new PresetCard(tr("Balanced"), tr("The right choice for most people.")),
              new PresetCard(tr("Best"), tr("Closest to the original."))},
      m_lockNote(group(row({new Icon("lock", Color::Muted, 14), muted(tr("Locked while running"), type::caption)}, 4))),
      m_whyFast(muted({}, type::caption)->wrapped()), m_summary(muted({}, type::caption)->wrapped())
{
    QWidget* advanced = advancedControls();
    auto* toggle = new Button(tr("Advanced"), Button::Quiet);
    toggle->setCheckable(true);
    toggle->setIconName("chevron-right", Color::None, 12);
    auto* scroller =
        new Scroller(column({row({{new Label(tr("Preset"), type::control.strong()), 1}, m_lockNote}), Gap{10},
                             column({m_cards[0], m_cards[1], m_cards[2], m_whyFast}, 8), Gap{8},
                             row({toggle, Stretch{}}), column({m_summary, advanced}, 0, {30, 0, 0, 0}), Stretch{}},
                            0, {metric::sheetMargin, 17, 20, 16}));
    scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setLayout(column({scroller}));
    setFixedWidth(Scaled(256) + 120);
    m_lockNote->hide();
    m_whyFast->hide();
    advanced->hide();

    connect(toggle, &Button::toggled, this, [this, toggle, advanced, scroller](bool open) {
        toggle->setIconName(open ? "chevron-down" : "chevron-right", Color::None, 12);
        advanced->setHidden(!open);
        m_summary->setHidden(open);
        if (open) // once it has been laid out
            QTimer::singleShot(50, scroller, [=] { scroller->ensureWidgetVisible(advanced); });
    });
    for (int index = 0; index < presetCount; ++index)
        connect(m_cards[index], &PresetCard::clicked, this, [this, index] { choosePreset(index); });
    connect(&jobs, &Jobs::forecasted, this, [this](Id forId, const std::vector<QuantizeOption>& options) {
        if (forId == m_originalId)
            setOptions(options);
    });
    refresh();
    jobs.forecast(originalId);
}

QWidget* PresetPane::advancedControls()
{
    m_bits = new Choice(tr("Bits"), {{"4", 4}, {"8", 8}}, 4);
    m_groupSize = new Choice(tr("Group size"), {{"32", 32}, {"64", 64}, {"128", 128}}, 128);
    m_calibration = new Choice(tr("Calibration text"), {{tr("Built-in"), false}, {tr("Your file…"), true}}, false);
    connect(m_bits, &Choice::chosen, this, [this](const QVariant& bits) {
        m_settings.bits = bits.toInt();
        customize();
    });
    connect(m_groupSize, &Choice::chosen, this, [this](const QVariant& size) {
        m_settings.groupSize = size.toInt();
        customize();
    });
    connect(m_calibration, &Choice::chosen, this, [this](const QVariant& own) { chooseCalibration(own.toBool()); });
    const auto line = [](const QString& name, const QString& help, Choice* choice) {
        choice->setToolTip(plainToolTip(help));
        return row({{new Label(name), 1}, choice});
    };
    return group(
        column({line(tr("Bits"), tr("8 bits stay closer to the original, at about twice the size."), m_bits),
                line(tr("Group size"), tr("Smaller groups are more accurate and a little larger."), m_groupSize),
                line(tr("Calibration text"),
                     tr("The model is tuned to stay accurate on text like this: a text file, or chats as JSON Lines."),
                     m_calibration)},
               8));
}

const QuantizeOption* PresetPane::option() const
{
    const auto found = std::ranges::find_if(
        m_options, [this](const QuantizeOption& each) { return sameSettings(each.settings, m_settings); });
    return found == m_options.end() ? nullptr : &*found;
}

void PresetPane::lock(const QuantizeSettings& settings)
{
    const bool knewPresets = !m_options.empty() && option() && sameSettings(settings, m_settings);
    m_locked = true;
    m_settings = settings;
    if (!knewPresets)
        m_jobs.forecast(m_originalId, settings);
    refresh();
}

void PresetPane::setOptions(const std::vector<QuantizeOption>& options)
{
    if (options.size() < presetCount)
        return;
    const bool first = std::exchange(m_options, options).empty();
    for (int index = 0; m_locked && index < presetCount; ++index) {
        if (options[index].settings.samples == m_settings.samples &&
            options[index].settings.context == m_settings.context && first)
            m_preset = index;
    }
    if (first && !m_locked) {
        if (!m_presetClicked)
            preselect();
        m_settings = options[m_preset].settings;
    }
    refresh();
}

void PresetPane::preselect()
{
    constexpr double longestUnasked = 3600;
    const auto furthest = std::ranges::max_element(m_options, {}, &QuantizeOption::savedLayers);
    const QuantizeOption& balanced = m_options[static_cast<int>(Preset::Balanced)];
    if (furthest->savedLayers > 0 && furthest->preset) {
        m_preset = static_cast<int>(*furthest->preset);
    } else if (balanced.forecast.seconds > longestUnasked && balanced.existingVersion == 0) {
        m_preset = static_cast<int>(Preset::Fast);
        m_whyFast->setText(tr("Fast is preselected, because Balanced would take about %1 on this computer.")
                               .arg(formatDuration(balanced.forecast.seconds)));
        m_whyFast->show();
    }
}

void PresetPane::choosePreset(int index)
{
    // What the user changed under Advanced carries over.
    const std::optional<QuantizeSettings> before =
        m_options.empty() ? std::nullopt : std::optional(m_options[m_preset].settings);
    m_preset = index;
    m_presetClicked = true;
    m_whyFast->hide();
    if (!before)
        return;
    const QuantizeSettings own = std::exchange(m_settings, m_options[index].settings);
    m_settings.bits = own.bits;
    m_settings.calibrationFile = own.calibrationFile;
    if (own.groupSize != before->groupSize)
        m_settings.groupSize = own.groupSize;
    customize();
}

void PresetPane::chooseCalibration(bool fromFile)
{
    if (!fromFile) {
        m_settings.calibrationFile.clear();
        customize();
        return;
    }
    refresh(); // the choice holds only once there is a file
    auto* dialog = new QFileDialog(this, tr("Choose a text file"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        m_settings.calibrationFile = toPath(path);
        customize();
    });
    dialog->open();
}

void PresetPane::customize()
{
    if (!option())
        m_jobs.forecast(m_originalId, m_settings);
    refresh();
}

void PresetPane::refresh()
{
    const bool known = !m_options.empty();
    for (int index = 0; index < presetCount; ++index) {
        m_cards[index]->setChecked(index == m_preset);
        m_cards[index]->setEnabled(!m_locked);
        if (known)
            m_cards[index]->setOption(index == m_preset && option() ? *option() : m_options[index]);
    }
    const bool ownText = !m_settings.calibrationFile.empty();
    m_bits->setValue(m_settings.bits);
    m_groupSize->setValue(m_settings.groupSize);
    m_calibration->setValue(ownText ? QVariant(toText(m_settings.calibrationFile.filename())) : QVariant(false));
    for (Choice* choice : {m_bits, m_groupSize, m_calibration})
        choice->setEnabled(known && !m_locked);
    m_summary->setText(
        !known ? QString()
               : Phrases::joined({tr("%1 bits").arg(m_settings.bits), tr("group size %1").arg(m_settings.groupSize),
                                  ownText ? toText(m_settings.calibrationFile.filename()) : tr("built-in text")}));
    emit changed();
}

} // namespace nibble::ui
