#pragma once
#include <QStringList>
#include <QTranslator>

namespace nibble {

/// Keeps Nibble's and Qt's own translations installed while it lives.
class Language {
public:
    /// The codes of the catalogues that are compiled in, such as "de" and "zh_CN". English is always the first.
    static QStringList available();
    /// In that language, for someone who cannot read the present one.
    static QString nativeName(const QString& code);
    /// The code in `offered` for the first of the user's `wishes` that has one in the same script; else "en".
    static QString match(const QStringList& wishes, const QStringList& offered);

    /// `code` is one of available(); any other means the system's language. Widgets then get a LanguageChange event.
    void use(const QString& code);

private:
    QTranslator m_nibble;
    QTranslator m_qt;
};

} // namespace nibble
