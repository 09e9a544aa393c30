#include "app/services/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>

namespace nibble {

QStringList Language::available()
{
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList({"nibble_*.qm"}, QDir::Files, QDir::Name))
        codes << file.baseName().section('_', 1);
    codes.removeDuplicates();
    return codes;
}

QString Language::nativeName(const QString& code)
{
    // Qt names these two after a country.
    if (code == "en")
        return "English";
    if (code == "es")
        return "Español";
    const QLocale locale(code);
    const QString name = locale.nativeLanguageName();
    return locale.toUpper(name.left(1)) + name.mid(1);
}

QString Language::match(const QStringList& wishes, const QStringList& offered)
{
    QList<QLocale::Language> passedOver;
    for (const QString& wish : wishes) {
        const QLocale wanted(wish);
        // A system may follow "zh-TW" with a bare "zh", which would mean the simplified script.
        if (!wish.contains('-') && !wish.contains('_') && passedOver.contains(wanted.language()))
            continue;
        for (const QString& code : offered) {
            if (const QLocale own(code); own.language() == wanted.language() && own.script() == wanted.script())
                return code;
        }
        passedOver << wanted.language();
    }
    return "en";
}

void Language::use(const QString& code)
{
    QCoreApplication::removeTranslator(&m_nibble);
    QCoreApplication::removeTranslator(&m_qt);
    const QStringList offered = available();
    const bool named = offered.contains(code);
    const QString chosen = named ? code : match(QLocale::system().uiLanguages(), offered);
    // The system's locale knows the region too, so it stays unless the user chose another language.
    const bool foreign = named && QLocale(code).language() != QLocale::system().language();
    QLocale locale = foreign ? QLocale(code) : QLocale::system();
    if (locale.language() == QLocale::C)
        locale.setNumberOptions(QLocale::OmitGroupSeparator);
    QLocale::setDefault(locale);
    if (!m_nibble.load(":/translations/nibble_" + chosen + ".qm"))
        return;
    if (m_qt.load("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    QCoreApplication::installTranslator(&m_nibble);
}

} // namespace nibble
