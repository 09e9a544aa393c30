#include "app/ui/widgets/button.h"

#include "app/ui/theme/painting.h"
#include "app/ui/widgets/plain_text.h"

#include <QMenu>

namespace nibble::ui {
namespace {

constexpr int partGap = 8;
constexpr Scaled chevronSide = 12;

struct ButtonColors {
    Color fill;
    Color outline;
    Color ink;
};

ButtonColors buttonColors(Button::Kind kind, bool enabled, bool hot)
{
    if (!enabled)
        return {kind == Button::Quiet ? Color::None : Color::Sunken, Color::None, Color::Edge};
    switch (kind) {
    case Button::Filled:
        return {hot ? Color::Weights : Color::Accent, Color::None, Color::OnAccent};
    case Button::Soft:
        return {Color::AccentSoft, hot ? Color::Accent : Color::None, Color::Accent};
    case Button::Outline:
        return {hot ? Color::Sunken : Color::Surface, Color::Line, Color::Text};
    case Button::Warning:
        return {Color::WarnSoft, hot ? Color::Warn : Color::None, Color::Warn};
    default:
        return {hot ? Color::Sunken : Color::None, Color::None, Color::Text};
    }
}

} // namespace

Button::Button(const QString& words, Kind kind, QString iconName) : m_kind(kind), m_iconName(std::move(iconName))
{
    setWords(words);
    setAttribute(Qt::WA_Hover);
    setAutoDefault(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

Button* Button::iconOnly(const QString& iconName, const QString& name, Kind kind)
{
    auto* button = new Button({}, kind, iconName);
    button->setAccessibleName(name);
    button->setToolTip(plainToolTip(name));
    return button;
}

Button* Button::onClick(QObject* context, std::function<void()> action)
{
    connect(this, &Button::clicked, context, std::move(action));
    return this;
}

Button* Button::withMenu(MenuFiller fill)
{
    return onClick(this, [this, fill = std::move(fill)] { popUpMenu(this, fill); });
}

Button* Button::withChevron()
{
    m_chevron = true;
    return this;
}

Button* Button::withType(Type style)
{
    m_type = style;
    updateGeometry();
    return this;
}

void Button::setWords(const QString& words, const QString& detail)
{
    m_words = words;
    m_detail = detail;
    setText(plainMenuText(words + ' ' + detail));
}

void Button::setIconName(const QString& iconName, Color tint, Scaled side)
{
    m_iconName = iconName;
    m_iconTint = tint;
    m_iconSide = side;
    updateGeometry();
    update();
}

void Button::setKind(Kind kind)
{
    m_kind = kind;
    update();
}

int Button::contentWidth(const QString& words, const QString& detail) const
{
    const Type quiet{m_type.size, m_type.lineHeight};
    int total = -partGap;
    for (const int part : {m_iconName.isEmpty() ? 0 : int{m_iconSide}, m_type.widthOf(words), quiet.widthOf(detail),
                           m_chevron ? int{chevronSide} : 0})
        total += part > 0 ? part + partGap : 0;
    return total;
}

int Button::padding() const
{
    if (m_words.isEmpty())
        return Scaled(8);
    return m_kind == Quiet || m_kind == Warning ? 10 : 14;
}

int Button::widthWith(const QString& words, const QString& detail) const
{
    return contentWidth(words, detail) + 2 * padding();
}

QSize Button::sizeHint() const
{
    return {widthWith(m_words, m_detail), metric::controlHeight};
}

QSize Button::minimumSizeHint() const
{
    return sizeHint().boundedTo({Scaled(m_detail.isEmpty() ? 240 : 96), metric::controlHeight});
}

void Button::paintEvent(QPaintEvent*)
{
    const ButtonColors colors = buttonColors(m_kind, isEnabled(), underMouse() || isDown());
    const Color quietInk = colors.ink == Color::Text ? Color::Muted : colors.ink;
    Painter painter(this);
    painter.box(rect(), metric::controlRadius, colors.fill, colors.outline);

    const int content =
        std::min(contentWidth(m_words, m_detail), m_words.isEmpty() ? width() : width() - 2 * padding());
    QRect rest((width() - content) / 2, 0, content, height());
    if (!m_iconName.isEmpty()) {
        painter.icon(centredSquare({rest.x(), 0, m_iconSide, height()}, m_iconSide), m_iconName,
                     m_iconTint == Color::None ? quietInk : m_iconTint);
        rest.setLeft(rest.x() + m_iconSide + partGap);
    }
    if (m_chevron) {
        rest.setWidth(rest.width() - chevronSide - partGap);
        painter.icon(centredSquare({rest.right() + partGap + 1, 0, chevronSide, height()}, chevronSide), "chevron-down",
                     quietInk);
    }
    // Names that are too long give way before the detail, which tells versions apart.
    const Type quiet{m_type.size, m_type.lineHeight};
    const int detailWidth = m_detail.isEmpty() ? 0 : std::min(quiet.widthOf(m_detail) + partGap, rest.width() / 2);
    const int wordsWidth = std::min(m_type.widthOf(m_words), rest.width() - detailWidth);
    painter.text(QRect(rest.x(), 0, wordsWidth, height()), m_words, m_type, colors.ink);
    painter.text(rest.adjusted(wordsWidth + partGap, 0, 0, 0), m_detail, quiet, quietInk);
    painter.focusRing(this, metric::controlRadius, m_kind == Filled ? Color::Text : Color::Accent);
}

void popUpMenu(QWidget* anchor, const Button::MenuFiller& fill)
{
    auto* menu = new QMenu(anchor);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setAccessibleName(anchor->accessibleName());
    fill(*menu);
    const QSize size = menu->sizeHint();
    const QRect source(anchor->mapToGlobal(QPoint()), anchor->size());
    const QRect room = anchor->window()->geometry();
    const bool fitsRight = source.x() + size.width() < room.right() - 8;
    const bool fitsBelow = source.bottom() + size.height() + 4 < room.bottom();
    menu->popup({fitsRight ? source.x() : source.right() + 1 - size.width(),
                 fitsBelow ? source.bottom() + 5 : source.y() - size.height() - 4});
}

QAction* addChoice(QMenu& menu, const QString& words, const QString& detail, bool chosen)
{
    QAction* action = menu.addAction(plainMenuText(words) + (detail.isEmpty() ? "" : '\t' + plainMenuText(detail)));
    action->setCheckable(true);
    action->setChecked(chosen);
    return action;
}

} // namespace nibble::ui
