#pragma once

namespace nibble::ui {

enum class Look { System, Light, Dark };

/// Gives the application Nibble's style, font and palette. Open windows follow at once.
void applyTheme(Look look);

} // namespace nibble::ui
