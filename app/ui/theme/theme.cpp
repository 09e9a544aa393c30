#include "app/ui/theme/theme.h"

#include "app/ui/theme/style.h"
#include "app/ui/theme/tokens.h"

#include <QApplication>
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

} // namespace

void applyTheme(Look look)
{
    if (!qobject_cast<Style*>(QApplication::style())) {
        QApplication::setStyle(new Style);
        QApplication::setFont(type::control.font());
        QToolTip::setFont(type::caption.font());
    }
    // Qt 6.4 cannot name the desktop's colour scheme, but an empty palette brings the desktop's own back.
    if (look == Look::System)
        QApplication::setPalette(QPalette());
    const QPalette palette = themePalette(look == Look::System ? isDark() : look == Look::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace nibble::ui
