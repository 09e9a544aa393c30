#pragma once
#include "app/ui/shell/actions.h"

namespace nibble::ui {

// Both start in the folder that the last one ended in. `action` runs for as long as `context` lives.

/// An empty `filter` shows every file.
void chooseFilesToOpen(Actions& actions, const QString& title, const QString& filter, QObject* context,
                       const std::function<void(const QStringList&)>& action);

/// Suggests `name`, which may be any text, with `suffix`. Asks before a file is replaced.
void chooseFileToSave(Actions& actions, const QString& title, const QString& name, const QString& suffix,
                      QObject* context, const std::function<void(const QString&)>& action);

} // namespace nibble::ui
