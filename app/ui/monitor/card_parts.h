#pragma once
#include "app/ui/widgets/button.h"

#include <QMargins>

namespace nibble::ui {

inline constexpr QMargins monitorCardMargins{24, 14, 24, 16};

using Table = QList<QStringList>;

/// Copies the figures of the chart named `subject`, with tabs between the cells, as spreadsheets take them.
Button* copyTableButton(const QString& subject, std::function<Table()> table);

} // namespace nibble::ui
