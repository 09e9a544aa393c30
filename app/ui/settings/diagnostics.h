#pragma once
#include <QString>

namespace nibble {
class Log;
class Services;
} // namespace nibble

namespace nibble::ui {

/// What a bug report needs. It holds no chat text and no token.
QString diagnostics(Services& services, const Log& log);

} // namespace nibble::ui
