#pragma once
#include <QTranslator>

namespace nibble {

/// Keeps Nibble's and Qt's own translations installed while it lives.
class Language {
public:
    /// `code` is "en", "de", or empty for the system's language. Widgets then get a LanguageChange event.
    void use(const QString& code);

private:
    QTranslator m_nibble;
    QTranslator m_qt;
};

} // namespace nibble
