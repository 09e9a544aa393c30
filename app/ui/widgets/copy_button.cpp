#include "app/ui/widgets/copy_button.h"

#include <QApplication>
#include <QClipboard>
#include <QTimer>

namespace nibble::ui {

Button* copyButton(const QString& words, const QString& name, std::function<QString()> text)
{
    Button* button = Button::iconOnly("clipboard", name)->withType(type::caption.medium());
    button->setWords(words);
    button->setIconName("clipboard", Color::None, 14);
    return button->onClick(button, [button, text = std::move(text)] {
        QApplication::clipboard()->setText(text());
        button->setIconName("check-lg", Color::Ok, 14);
        QTimer::singleShot(1500, button, [button] { button->setIconName("clipboard", Color::None, 14); });
    });
}

} // namespace nibble::ui
