#pragma once
#include "core/base/error.h"

#include <QString>

namespace nibble {

/// In English, with its file and figures. Each text that it quotes reads "…", as that may be from a chat, a template
/// or the hub; only the operating system's own reasons stay.
QString withoutQuotations(const Problem& problem);

/// The start of one of Qt's warnings, up to where it may begin to quote something.
QString gistOfWarning(const QString& warning);

/// Without hub tokens, or the names and passwords in addresses, and with "~" for the home folder.
QString withoutCredentials(QString text);

} // namespace nibble
