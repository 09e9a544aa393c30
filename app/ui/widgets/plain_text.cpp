#include "app/ui/widgets/plain_text.h"

#include <QAccessible>
#include <QWidget>

namespace nibble::ui {

QString plainToolTip(const QString& text)
{
    // Qt wraps rich text narrowly, which suits only long tips.
    const QString spacing = text.size() < 60 || text.contains('\n') ? "pre" : "pre-wrap";
    return text.isEmpty() ? text : "<p style='white-space:" + spacing + "'>" + text.toHtmlEscaped() + "</p>";
}

QString plainMenuText(const QString& text)
{
    return text.simplified().replace('&', "&&");
}

void announce(QWidget* source, const QString& text)
{
    source->setAccessibleDescription(text);
    QAccessibleEvent alert(source, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace nibble::ui
