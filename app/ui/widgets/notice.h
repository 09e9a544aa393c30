#pragma once
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/label.h"
#include "app/ui/widgets/parts.h"

class QBoxLayout;

namespace nibble::ui {

enum class Tone { Info, Ok, Warn, Bad };

Icon* toneIcon(Tone tone);
void setTone(Icon& icon, Tone tone);

/// A verdict in a few words, with its icon.
class Chip : public Panel {
public:
    Chip();
    void setVerdict(Tone tone, const QString& words, const QString& explanation);

private:
    Icon* m_icon;
    Label* m_words;
};

/// A tinted box that says what happened and offers what can be done about it.
class Notice : public Panel {
public:
    explicit Notice(Tone tone = Tone::Bad, const QString& title = {}, const QString& body = {});

    /// An empty title or body takes no room.
    void setWords(Tone tone, const QString& title, const QString& body);
    Button* addButton(Button* button);

private:
    Icon* m_icon;
    Label* m_title;
    Label* m_body;
    QBoxLayout* m_buttons;
};

} // namespace nibble::ui
