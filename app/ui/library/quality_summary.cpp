#include "app/ui/library/quality_summary.h"

#include "app/ui/widgets/layouts.h"
#include "app/ui/widgets/phrases.h"

#include <QGridLayout>

namespace nibble::ui {

QualitySummary::QualitySummary()
    : m_verdict(new Notice), m_plainHeading(muted(tr("Plain rounding"), type::caption)->aligned(Qt::AlignRight)),
      m_lines{{{tr("Same next word")}, {tr("Drift from the original")}, {tr("Extra surprise at real text")}}}
{
    auto* table = new QGridLayout;
    table->setHorizontalSpacing(20);
    table->setVerticalSpacing(8);
    table->setColumnStretch(0, 1);
    table->addWidget(muted(tr("This version"), type::caption)->aligned(Qt::AlignRight), 0, 1);
    table->addWidget(m_plainHeading, 0, 2);
    for (Line& line : m_lines) {
        line.meaning = muted({}, type::caption)->wrapped();
        line.version = (new Label({}, type::cardTitle))->aligned(Qt::AlignRight);
        line.plainRounding = muted()->aligned(Qt::AlignRight);
        const int at = table->rowCount();
        table->addWidget(divider(), at, 0, 1, 3);
        table->addLayout(column({(new Label(line.name, type::control.medium()))->wrapped(), line.meaning}), at + 1, 0);
        table->addWidget(line.version, at + 1, 1);
        table->addWidget(line.plainRounding, at + 1, 2);
    }
    setLayout(column({m_verdict, table}, 16));
}

void QualitySummary::showQuality(const Quality& quality, double sizeShare)
{
    constexpr std::array tones{Tone::Ok, Tone::Ok, Tone::Warn, Tone::Bad};
    const Likeness likeness = likenessOf(quality.version);
    const int agreements = qRound(100 * quality.version.top1);
    QString words = sizeShare > 0 && sizeShare < 1
                        ? tr("It picks the same next word %1 times out of 100, at %2 of the size.")
                              .arg(agreements)
                              .arg(Phrases::percent(sizeShare))
                        : tr("It picks the same next word %1 times out of 100.").arg(agreements);
    if (likeness >= Likeness::Noticeable)
        words += ' ' + tr("The Best preset, or 8 bits, would come closer.");
    m_verdict->setWords(tones.at(static_cast<std::size_t>(likeness)), translated(verdictOn(likeness)), words);
    showFigures(quality);
}

void QualitySummary::showFigures(const Quality& quality)
{
    const QLocale numbers;
    const auto figuresOf = [&](const Closeness& closeness) {
        const double surprise = 100 * (closeness.perplexity / quality.originalPerplexity - 1);
        return std::array{
            tr("%1%").arg(numbers.toString(100 * closeness.top1, 'f', 1)),
            numbers.toString(closeness.kl, 'f', closeness.kl < 0.01 ? 4 : 3),
            tr("%1%").arg((surprise < 0 ? "" : numbers.positiveSign()) + numbers.toString(surprise, 'f', 1))};
    };
    const std::array meanings{Phrases::joined({tr("Top-1 agreement"), tr("higher is better")}),
                              Phrases::joined({tr("KL divergence"), tr("lower is better")}),
                              Phrases::joined({tr("Perplexity %1 to %2")
                                                   .arg(numbers.toString(quality.originalPerplexity, 'f', 1),
                                                        numbers.toString(quality.version.perplexity, 'f', 1)),
                                               tr("lower is better")})};
    const auto own = figuresOf(quality.version), plain = figuresOf(quality.plainRounding.value_or(Closeness()));
    m_plainHeading->setHidden(!quality.plainRounding);
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        const Line& line = m_lines[index];
        line.meaning->setText(meanings[index]);
        line.version->setText(own[index]);
        line.version->setAccessibleDescription(Phrases::joined({line.name, tr("This version")}));
        line.plainRounding->setText(plain[index]);
        line.plainRounding->setAccessibleDescription(Phrases::joined({line.name, m_plainHeading->text()}));
        line.plainRounding->setHidden(!quality.plainRounding);
    }
}

} // namespace nibble::ui
