#pragma once
#include "app/ui/widgets/layouts.h"
#include "app/ui/widgets/parts.h"

namespace nibble::ui {

/// A titled card of rows with lines between them.
class SettingsCard : public Panel {
public:
    explicit SettingsCard(const QString& title);

    /// `controls` stand to the right of the name and its explanation.
    void addRow(const QString& name, const QString& explanation, const QWidgetList& controls = {});
    void addRow(QWidget* row);
    /// Goes under the last row, with no line between: a notice about it, say.
    void addRemark(QWidget* remark);

private:
    QBoxLayout* m_rows;
};

} // namespace nibble::ui
