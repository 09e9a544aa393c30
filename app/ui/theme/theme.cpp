#include "app/ui/theme/theme.h"

#include "app/ui/theme/style.h"
#include "app/ui/theme/tokens.h"

#include <QApplication>
#include <QStyleHints>
#include <QToolTip>

namespace nibble::ui {
namespace {

QPalette themePalette(bool dark)
{
    constexpr std::pair<QPalette::ColorRole, Color> roles[]{
        {QPalette::Window, Color::Bg},           {QPalette::WindowText, Color::Text},
        {QPalette::Base, Color::Surface},        {QPalette::AlternateBase, Color::Sunken},
        {QPalette::Text, Color::Text},           {QPalette::PlaceholderText, Color::Muted},
        {QPalette::ButtonText, Color::Text},     {QPalette::Link, Color::Accent},
        {QPalette::Highlight, Color::Accent},    {QPalette::HighlightedText, Color::OnAccent},
        {QPalette::ToolTipBase, Color::Surface}, {QPalette::ToolTipText, Color::Text},
    };
    QPalette palette(color(Color::Surface, dark), color(Color::Bg, dark));
    for (const auto& [role, token] : roles)
        palette.setColor(role, color(token, dark));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, color(Color::Edge, dark));
    return palette;
}

bool desktopIsDark()
{
    // Qt 6.5 and later know the desktop's wish. It is asked for by name, since a build for 6.4 runs on those too.
    constexpr int light = 1, dark = 2; // of Qt::ColorScheme
    const int scheme = QApplication::styleHints()->property("colorScheme").toInt();
    if (scheme == light || scheme == dark)
        return scheme == dark;
    QApplication::setPalette(QPalette()); // an empty palette brings the desktop's own back
    return isDark();
}

void applyFonts()
{
    QApplication::setFont(type::control.font());
    QToolTip::setFont(type::caption.font());
}

} // namespace

void applyTextSize(int percent)
{
    setTextScale(percent);
    applyFonts();
}

void applyTheme(Look look)
{
    if (!qobject_cast<Style*>(QApplication::style())) {
        QApplication::setStyle(new Style);
        applyFonts();
    }
    const QPalette palette = themePalette(look == Look::System ? desktopIsDark() : look == Look::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace nibble::ui
