#include "app/services/language.h"

#include <QCoreApplication>
#include <QFile>
#include <QLibraryInfo>
#include <QLocale>

namespace nibble {
namespace {

QString translationFile(const QString& code)
{
    return ":/translations/nibble_" + code + ".qm";
}

/// The first of the user's languages that Nibble speaks.
QString systemLanguage()
{
    for (const QString& name : QLocale::system().uiLanguages()) {
        QString code = name.section('-', 0, 0);
        if (code == "en" || QFile::exists(translationFile(code)))
            return code;
    }
    return "en";
}

} // namespace

void Language::use(const QString& code)
{
    QCoreApplication::removeTranslator(&m_nibble);
    QCoreApplication::removeTranslator(&m_qt);
    const QString chosen = code.isEmpty() ? systemLanguage() : code;
    // The system's locale knows the region too, so it stays unless the user chose another language.
    const bool foreign = !code.isEmpty() && QLocale(code).language() != QLocale::system().language();
    QLocale locale = foreign ? QLocale(code) : QLocale::system();
    if (locale.language() == QLocale::C)
        locale.setNumberOptions(QLocale::OmitGroupSeparator);
    QLocale::setDefault(locale);
    if (!m_nibble.load(translationFile(chosen)))
        return;
    if (m_qt.load("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    QCoreApplication::installTranslator(&m_nibble);
}

} // namespace nibble
