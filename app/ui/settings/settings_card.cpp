#include "app/ui/settings/settings_card.h"

#include "app/ui/widgets/label.h"
#include "app/ui/widgets/tab_order.h"

namespace nibble::ui {

SettingsCard::SettingsCard(const QString& title)
    : m_rows(column({new Label(title, type::cardTitle)}, 12, {24, 16, 24, 16}))
{
    setLayout(m_rows);
    setAccessibleName(title);
    markRegion(this);
}

void SettingsCard::addRow(const QString& name, const QString& explanation, const QWidgetList& controls)
{
    QBoxLayout* line =
        row({{column({new Label(name, type::control.medium()), muted(explanation, type::caption)->wrapped()}, 2), 1},
             Gap{16}});
    for (QWidget* control : controls) {
        control->setAccessibleDescription(explanation);
        line->addWidget(control);
    }
    addRow(group(line));
}

void SettingsCard::addRow(QWidget* row)
{
    m_rows->addWidget(divider());
    m_rows->addWidget(row);
}

void SettingsCard::addRemark(QWidget* remark)
{
    m_rows->addWidget(remark);
}

} // namespace nibble::ui
