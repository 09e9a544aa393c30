#include "app/ui/monitor/card_parts.h"

#include "app/ui/widgets/copy_button.h"

namespace nibble::ui {

Button* copyTableButton(const QString& subject, std::function<Table()> table)
{
    const QString name = Button::tr("Copy as table");
    Button* button = copyButton({}, name, [table = std::move(table)] {
        QString text;
        for (const QStringList& cells : table())
            text += cells.join('\t') + '\n';
        return text;
    });
    button->setAccessibleName(name + ": " + subject);
    return button;
}

} // namespace nibble::ui
