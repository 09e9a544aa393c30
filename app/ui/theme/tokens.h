#pragma once
#include <QColor>
#include <QFont>

namespace nibble::ui {

enum class Color {
    None,
    Bg,
    Surface,
    Sunken,
    AccentSoft,
    OkSoft,
    WarnSoft,
    BadSoft,
    Line,
    Edge,
    Text,
    Muted,
    Accent,
    OnAccent,
    Ok,
    Warn,
    Bad,
    Keyword,
    Weights,
    Context,
    Scratch,
    Other,
    Scrim,
};

/// Whether the application's palette is a dark one. The palette is the only place that holds the theme.
bool isDark();
QColor color(Color token, bool dark = isDark());

enum class Face { Text, Code };

/// A length that follows the user's text size: that of a text, or of something that holds text. Margins and gaps are
/// plain numbers, which leaves large text more room. Never keep the converted value in a static.
class Scaled {
public:
    constexpr Scaled(int pixelsAtNormalSize) : m_normal(pixelsAtNormalSize) {}
    /// In device-independent pixels.
    operator int() const;

private:
    int m_normal;
};

/// Widgets take their sizes when they are made, so build them afresh afterwards.
void setTextScale(int percent);

struct Type {
    Scaled size = 13;
    Scaled lineHeight = 20;
    QFont::Weight weight = QFont::Normal;
    Face face = Face::Text;

    constexpr Type medium() const { return {size, lineHeight, QFont::Medium, face}; }
    constexpr Type strong() const { return {size, lineHeight, QFont::DemiBold, face}; }
    QFont font() const;
    int widthOf(const QString& text) const;
};

namespace type {
inline constexpr Type caption{12, 16};
inline constexpr Type control{13, 20};
inline constexpr Type message{15, 24};
inline constexpr Type cardTitle = message.strong();
inline constexpr Type pageTitle{20, 28, QFont::DemiBold};
inline constexpr Type figure{28, 36, QFont::DemiBold};
inline constexpr Type code{13, 20, QFont::Normal, Face::Code};
} // namespace type

namespace metric {
inline constexpr Scaled controlHeight = 32;
inline constexpr int controlRadius = 8;
inline constexpr int cardRadius = 12;
inline constexpr int sheetRadius = 16;
inline constexpr int pageMargin = 24;
inline constexpr int sheetMargin = 32;
inline constexpr Scaled iconSize = 16;
inline constexpr Scaled columnWidth = 720;  ///< the widest that a column of text gets
inline constexpr Scaled narrowBelow = 1100; ///< a narrower window shows one column
} // namespace metric

} // namespace nibble::ui
