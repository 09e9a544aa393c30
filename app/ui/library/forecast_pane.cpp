#include "app/ui/library/forecast_pane.h"

#include "app/ui/widgets/layouts.h"
#include "app/ui/widgets/phrases.h"

namespace nibble::ui {

ForecastPane::ForecastPane(const Engine& engine, const ModelVersion& original)
    : m_engine(engine), m_originalBytes(original.bytes), m_headline(new Label({}, type::figure)), m_fit(new Chip),
      m_newSize(new Label({}, type::control.strong())), m_newShare(new Meter(tr("Size, as a share of the original"))),
      m_advice((new Label)->wrapped()), m_cost((new Label)->wrapped()), m_notice(new Notice), m_caveat(new Notice)
{
    auto* whole = new Panel(Color::Other, Color::None, 4);
    whole->setFixedHeight(8);
    Label* meaning = muted(tr(
        "Quantizing stores each of the model's numbers in fewer bits. Nibble tunes the rounding layer by layer (GPTQ), so that the replies stay close to the original's."));
    setLayout(column({new Label(tr("What you get"), type::control.strong()), Gap{34}, row({{m_headline, 1}, m_fit}),
                      Gap{24}, row({{muted(tr("Original")), 1}, muted(formatSize(original.bytes))}), Gap{6}, whole,
                      Gap{16}, row({{new Label(tr("New version")), 1}, m_newSize}), Gap{6}, m_newShare, Gap{28},
                      column({divider(), m_notice, m_caveat, m_advice, m_cost, meaning->wrapped()}, 16), Stretch{}}));
    connect(&engine, &Engine::fitChanged, this, &ForecastPane::showFit);
}

void ForecastPane::showFit()
{
    const Fit fit = m_engine.fit(m_shapes);
    Phrases::showFit(*m_fit, fit);
    m_advice->setText(Phrases::adviceOn(fit));
    m_advice->setHidden(m_advice->text().isEmpty());
}

void ForecastPane::showOption(const QuantizeOption* option)
{
    const bool possible = option && !option->obstacle;
    m_notice->setHidden(!option || (possible && option->existingVersion == 0 && option->savedLayers == 0));
    m_caveat->setHidden(!possible || !option->caveat);
    if (possible && option->caveat)
        m_caveat->setWords(Tone::Warn, {}, translated(*option->caveat));
    m_cost->setHidden(!possible);
    m_shapes = option ? option->shapes : nullptr;
    showFit();
    if (!option) {
        m_headline->setText(tr("Estimating…"));
        return;
    }
    const QuantizeForecast& forecast = option->forecast;
    const double share = forecast.outputBytes / std::max<double>(1, m_originalBytes);
    m_headline->setText(share > 0 && share < 1 ? tr("About %1 smaller").arg(Phrases::percent(1 - share)) : QString());
    m_newSize->setText(forecast.outputBytes > 0 ? formatSize(forecast.outputBytes) : QString());
    m_newShare->setFraction(share);
    m_cost->setText(
        tr("Takes about %1 and needs %2 of disk space meanwhile. You can chat with the original while it runs.")
            .arg(formatDuration(forecast.seconds), formatSize(forecast.diskBytes)));
    if (option->obstacle)
        m_notice->setWords(Tone::Bad, tr("Not possible now"), describe(*option->obstacle));
    else if (option->existingVersion == 0)
        m_notice->setWords(
            Tone::Info, {},
            tr("An earlier run stopped after layer %1. This one goes on from there.").arg(option->savedLayers));
    else
        m_notice->setWords(Tone::Info, {}, tr("This version is already in your library."));
}

} // namespace nibble::ui
