#include "app/ui/theme/tokens.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPalette>
#include <QtMath>

#include <algorithm>
#include <array>

namespace nibble::ui {
namespace {

struct ColorRow {
    Color token;
    QRgb light;
    QRgb dark;
};

constexpr std::array colorTable{
    ColorRow{Color::None, 0x00000000, 0x00000000},       ColorRow{Color::Bg, 0xFFF6F6F4, 0xFF131417},
    ColorRow{Color::Surface, 0xFFFFFFFF, 0xFF1B1C21},    ColorRow{Color::Sunken, 0xFFEEEEEB, 0xFF26282E},
    ColorRow{Color::AccentSoft, 0xFFE7EBFC, 0xFF262C4B}, ColorRow{Color::OkSoft, 0xFFE4F4EA, 0xFF173125},
    ColorRow{Color::WarnSoft, 0xFFFCF0D8, 0xFF372B14},   ColorRow{Color::BadSoft, 0xFFFCEAE9, 0xFF3D201F},
    ColorRow{Color::Line, 0xFFE0E0DC, 0xFF32343C},       ColorRow{Color::Edge, 0xFF7F828C, 0xFF767A86},
    ColorRow{Color::Text, 0xFF1B1D22, 0xFFECEDF0},       ColorRow{Color::Muted, 0xFF5A5E69, 0xFFA3A7B3},
    ColorRow{Color::Accent, 0xFF3B54D6, 0xFF96A7FF},     ColorRow{Color::OnAccent, 0xFFFFFFFF, 0xFF10132A},
    ColorRow{Color::Ok, 0xFF17704A, 0xFF66D09A},         ColorRow{Color::Warn, 0xFF875100, 0xFFEDB95E},
    ColorRow{Color::Bad, 0xFFB32929, 0xFFFF948B},        ColorRow{Color::Keyword, 0xFF8A35B5, 0xFFD3A0F5},
    ColorRow{Color::Weights, 0xFF4A63E0, 0xFF7C90FA},    ColorRow{Color::Context, 0xFF12917F, 0xFF3CBFAB},
    ColorRow{Color::Scratch, 0xFFB862BE, 0xFFD391D8},    ColorRow{Color::Other, 0xFF7F828C, 0xFF767A86},
    ColorRow{Color::Scrim, 0x6B14161C, 0x99000000},
};
static_assert(colorTable.size() == static_cast<std::size_t>(Color::Scrim) + 1 &&
                  std::ranges::is_sorted(colorTable, {}, &ColorRow::token),
              "one row for each token, in order");

int textPercent = 100; // one for the application, like its palette

} // namespace

Scaled::operator int() const
{
    return (m_normal * textPercent + 50) / 100;
}

void setTextScale(int percent)
{
    textPercent = percent;
}

bool isDark()
{
    return QGuiApplication::palette().color(QPalette::Window).lightness() < 128;
}

QColor color(Color token, bool dark)
{
    const ColorRow& entry = colorTable[static_cast<std::size_t>(token)];
    return QColor::fromRgba(dark ? entry.dark : entry.light);
}

QFont Type::font() const
{
    QFont result(face == Face::Code ? "JetBrains Mono" : "Inter");
    result.setPixelSize(size);
    result.setWeight(weight);
    result.setHintingPreference(QFont::PreferVerticalHinting);
    // Without shaping there are no ligatures, so "!=" in code stays two characters.
    const int shaping = face == Face::Code ? QFont::PreferNoShaping : 0;
    result.setStyleHint(face == Face::Code ? QFont::Monospace : QFont::SansSerif,
                        QFont::StyleStrategy(QFont::NoSubpixelAntialias | shaping));
    return result;
}

int Type::widthOf(const QString& text) const
{
    return qCeil(QFontMetricsF(font()).horizontalAdvance(text));
}

} // namespace nibble::ui
