#pragma once

namespace nibble::ui {

enum class Look { System, Light, Dark };

/// Gives the application Nibble's style, font and palette. Open windows follow at once.
void applyTheme(Look look);
/// Sets the scale of every Scaled length, and the fonts of menus and tooltips.
void applyTextSize(int percent);

} // namespace nibble::ui
