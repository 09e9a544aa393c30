#include "app/ui/chat/options_sheet.h"

#include "app/ui/chat/text_box.h"
#include "core/chat/session.h"

#include <QGridLayout>

namespace nibble::ui {
namespace {

QString shownNumber(double value)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value, 'g', value == std::floor(value) ? 10 : 6);
}

/// No fraction here reaches a thousand, so a point and a comma both mean the decimal sign.
std::optional<double> typedNumber(const QString& typed, const SamplingField& field)
{
    QString text = typed.normalized(QString::NormalizationForm_KC).trimmed().replace(QChar(0x2212), '-');
    bool valid = false;
    const double value = field.whole ? QLocale().toInt(text, &valid) : text.replace(',', '.').toDouble(&valid);
    return valid && field.allows(value) ? std::optional(value) : std::nullopt;
}

} // namespace

OptionsSheet::OptionsSheet(QWidget* host, Settings& settings, ChatOptions options, const ReplyOptions* defaults)
    : Sheet(host, tr("System prompt and sampling"), 680), m_options(std::move(options)),
      m_save(new Button(tr("Save as preset…"))), m_apply(new Button(tr("Apply"), Button::Filled))
{
    setSubtitle(tr("For this chat. An empty field keeps the model's own value."));
    auto* frame = new Panel;
    m_systemPrompt = new TextBox(tr("System prompt"), *frame, TextBox::Enter::BreaksTheLine, 60);
    m_systemPrompt->setPlaceholderText(tr("What the model should always keep in mind"));
    m_systemPrompt->setTyped(m_options.systemPrompt);
    frame->holding(column({m_systemPrompt}, 0, {12, 10, 8, 10}));
    auto* table = new QGridLayout;
    table->setHorizontalSpacing(16);
    table->setVerticalSpacing(8);
    table->setColumnStretch(2, 1);
    for (const SamplingField& field : samplingFields())
        addRow(*table, field, defaults);

    connect(m_systemPrompt, &TextBox::edited, this, &OptionsSheet::readFields);
    m_apply->onClick(this, [this] { apply(); });
    m_save->onClick(this, [this, host, &settings] {
        askForText(host, tr("Save as preset"), tr("Name"), {}, tr("Save"), [this, &settings](const QString& name) {
            saveChatPreset(settings, name, m_options);
            apply();
        });
    });
    Button* cancel = (new Button(tr("Cancel")))->onClick(this, [this] { close(); });
    setContent(scrolling(column({new Label(tr("System prompt"), type::control.medium()), frame, Gap{8}, table}, 8)),
               row({m_save, Stretch{}, cancel, m_apply}));
    readFields();
    open(m_systemPrompt);
}

std::pair<QString, QString> OptionsSheet::wordsFor(const SamplingField& field)
{
    const QMap<QString, std::pair<QString, QString>> words{
        {"temperature", {tr("Temperature"), tr("Higher is more surprising. 0 always takes the likeliest word.")}},
        {"top_k", {tr("Top-k"), tr("Chooses among this many words. 0 is all.")}},
        {"top_p", {tr("Top-p"), tr("Chooses among the likeliest words that add up to this share.")}},
        {"min_p", {tr("Min-p"), tr("Drops words below this share of the likeliest.")}},
        {"repetition_penalty", {tr("Repetition penalty"), tr("Above 1, avoids words that the chat has used.")}},
        {"presence_penalty",
         {tr("Presence penalty"), tr("Above 0, avoids words that the reply has used. Helps against loops.")}},
        {"max_tokens", {tr("Longest reply"), tr("In tokens.")}},
    };
    return words.value(field.key);
}

void OptionsSheet::addRow(QGridLayout& table, const SamplingField& field, const ReplyOptions* defaults)
{
    const QString name = wordsFor(field).first;
    const NumberRow added{&field, new Field(name), muted({}, type::caption)->wrapped()};
    QString own;
    if (defaults)
        own = field.read(*defaults) < field.least ? tr("No limit") : shownNumber(field.read(*defaults));
    added.input->setPlaceholderText(own);
    added.input->setFixedWidth(Scaled(104));
    if (m_options.sampling.contains(field.key))
        added.input->setText(shownNumber(m_options.sampling[field.key]));
    connect(added.input, &Field::textChanged, this, &OptionsSheet::readFields);
    connect(added.input, &Field::returnPressed, m_apply, &Button::click);
    const int line = static_cast<int>(m_rows.size());
    table.addWidget(new Label(name), line, 0);
    table.addWidget(added.input, line, 1);
    table.addWidget(added.help, line, 2, Qt::AlignVCenter);
    m_rows.push_back(added);
}

void OptionsSheet::readFields()
{
    m_options.systemPrompt = m_systemPrompt->typed();
    m_options.sampling.clear();
    bool allValid = true;
    for (const auto& [field, input, help] : m_rows) {
        const std::optional<double> value = typedNumber(input->text(), *field);
        const bool valid = value || input->text().trimmed().isEmpty();
        if (value)
            m_options.sampling[field->key] = *value;
        const QString range =
            field->whole ? tr("Give a whole number from %1 to %2.") : tr("Give a number from %1 to %2.");
        help->setText(valid ? wordsFor(*field).second : range.arg(shownNumber(field->least), shownNumber(field->most)));
        help->setInk(valid ? Color::Muted : Color::Bad);
        input->setAccessibleDescription(help->text());
        allValid = allValid && valid;
    }
    m_save->setEnabled(allValid);
    m_apply->setEnabled(allValid);
}

void OptionsSheet::apply()
{
    close();
    emit applied(m_options);
}

} // namespace nibble::ui
