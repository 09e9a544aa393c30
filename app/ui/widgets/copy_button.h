#pragma once
#include "app/ui/widgets/button.h"

namespace nibble::ui {

/// Puts `text()` on the clipboard and shows a tick for a moment. With no `words` it shows only its icon.
Button* copyButton(const QString& words, const QString& name, std::function<QString()> text);

} // namespace nibble::ui
