#include "app/ui/shell/rail.h"

#include "app/ui/theme/painting.h"
#include "app/ui/widgets/layouts.h"
#include "app/ui/widgets/parts.h"

#include <QPushButton>

namespace nibble::ui {
namespace {

class RailButton : public QPushButton {
public:
    RailButton(const QString& words, QString iconName, bool fills)
        : QPushButton(words), m_iconName(std::move(iconName)), m_fills(fills)
    {
        setCheckable(true);
        setAutoDefault(true);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        // A long translation widens the rail.
        setMinimumWidth(std::max(Scaled(18) + 41, type::caption.strong().widthOf(words) + 8));
        setFixedHeight(Scaled(34) + 24);
    }

    QSize sizeHint() const override { return minimumSize(); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Color ink = isChecked() ? Color::Accent : Color::Muted;
        const Color hover = underMouse() ? Color::Sunken : Color::None;
        const int side = Scaled(18);
        Painter painter(this);
        painter.box(rect(), metric::cardRadius, isChecked() ? Color::AccentSoft : hover);
        painter.icon(QRect((width() + 1 - side) / 2, 11, side, side),
                     isChecked() && m_fills ? m_iconName + "-fill" : m_iconName, ink);
        painter.text(QRect(0, side + 17, width(), type::caption.lineHeight), text(),
                     isChecked() ? type::caption.strong() : type::caption, ink, Qt::AlignHCenter);
        painter.focusRing(this, metric::cardRadius);
    }

private:
    QString m_iconName;
    bool m_fills; ///< its icon has a filled form
};

} // namespace

Rail::Rail()
{
    const auto button = [this](Place place, const QString& words, const QString& iconName, bool fills = true) {
        auto* made = new RailButton(words, iconName, fills);
        m_buttons.emplace(place, made);
        connect(made, &RailButton::clicked, this, [this, place] { emit chosen(place); });
        return made;
    };
    QLayout* items = column({{new Logo(24), 0, Qt::AlignHCenter},
                             Gap{10},
                             button(Place::Chat, tr("Chat"), "chat-left-text"),
                             button(Place::Library, tr("Library"), "collection"),
                             button(Place::Monitor, tr("Monitor"), "activity", false),
                             Stretch{},
                             button(Place::Settings, tr("Settings"), "gear")},
                            14, {6, 28, 6, 22});
    setLayout(row({items, divider(Qt::Vertical)}, 0));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
}

void Rail::setPlace(Place place)
{
    for (const auto& [own, button] : m_buttons)
        button->setChecked(own == place);
}

} // namespace nibble::ui
