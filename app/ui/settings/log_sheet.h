#pragma once
#include "app/ui/widgets/sheet.h"

namespace nibble {
class Log;
}

namespace nibble::ui {

/// The end of the log, as it grows.
class LogSheet : public Sheet {
    Q_OBJECT
public:
    LogSheet(QWidget* host, const Log& log);
};

} // namespace nibble::ui
