#include "app/ui/widgets/notice.h"

#include "app/ui/widgets/layouts.h"
#include "app/ui/widgets/plain_text.h"

namespace nibble::ui {
namespace {

struct ToneLook {
    const char* icon;
    Color ink;
    Color ground;
};

ToneLook lookOf(Tone tone)
{
    switch (tone) {
    case Tone::Ok:
        return {"check-circle-fill", Color::Ok, Color::OkSoft};
    case Tone::Warn:
        return {"exclamation-triangle-fill", Color::Warn, Color::WarnSoft};
    case Tone::Bad:
        return {"x-circle-fill", Color::Bad, Color::BadSoft};
    default:
        return {"info-circle-fill", Color::Accent, Color::AccentSoft};
    }
}

} // namespace

Icon* toneIcon(Tone tone)
{
    return new Icon(lookOf(tone).icon, lookOf(tone).ink);
}

void setTone(Icon& icon, Tone tone)
{
    icon.setIcon(lookOf(tone).icon, lookOf(tone).ink);
}

Chip::Chip()
    : Panel(Color::None, Color::None, Scaled(8) + 3), m_icon(new Icon(lookOf(Tone::Info).icon, Color::None, 12)),
      m_words(new Label({}, type::caption.medium()))
{
    setLayout(row({m_icon, m_words}, 6, {7, 3, 9, 3}));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Chip::setVerdict(Tone tone, const QString& words, const QString& explanation)
{
    const ToneLook look = lookOf(tone);
    setColors(look.ground, Color::None);
    m_icon->setIcon(look.icon, look.ink);
    m_words->setText(words);
    m_words->setInk(look.ink);
    m_words->setAccessibleDescription(explanation);
    setToolTip(plainToolTip(explanation));
}

Notice::Notice(Tone tone, const QString& title, const QString& body)
    : m_icon(new Icon({}, Color::None, 18)), m_title((new Label({}, {15, 20, QFont::DemiBold}))->wrapped()),
      m_body((new Label)->wrapped()), m_buttons(row({Stretch{}}))
{
    setLayout(row({column({Gap{1}, m_icon, Stretch{}}), {column({column({m_title, m_body}, 6), m_buttons}), 1}}, 12,
                  {16, 15, 16, 14}));
    setWords(tone, title, body);
}

void Notice::setWords(Tone tone, const QString& title, const QString& body)
{
    const ToneLook look = lookOf(tone);
    setColors(look.ground, Color::None);
    m_icon->setIcon(look.icon, look.ink);
    m_title->setText(title);
    m_title->setHidden(title.isEmpty());
    m_body->setText(body);
    m_body->setHidden(body.isEmpty());
}

Button* Notice::addButton(Button* button)
{
    m_buttons->setContentsMargins(0, 12, 0, 2);
    m_buttons->insertWidget(m_buttons->count() - 1, button);
    return button;
}

} // namespace nibble::ui
