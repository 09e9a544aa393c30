#pragma once
#include "app/ui/widgets/sheet.h"

namespace nibble::ui {

/// Nibble's licence, and the list of the works that it uses.
class LicencesSheet : public Sheet {
    Q_OBJECT
public:
    explicit LicencesSheet(QWidget* host);
};

} // namespace nibble::ui
