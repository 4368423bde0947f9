#include "ui/kit/language.h"

#include "ui/kit/preferences.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>

namespace puzzlescope::ui {

QStringList languages()
{
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList(QDir::Files, QDir::Name))
        codes << file.baseName();
    return codes;
}

QString languageName(const QString& code)
{
    // Qt's own names carry a country, such as "American English".
    QTranslator translator;
    //: The name of the language of this translation, in that language.
    const char* const name = QT_TRANSLATE_NOOP("Language", "English");
    return translator.load(":/translations/" + code) ? translator.translate("Language", name) : name;
}

QString savedLanguage()
{
    const QString code = preferences().value("language").toString();
    return languages().contains(code) ? code : QString();
}

Language::Language(const QString& code)
{
    QString chosen = code;
    for (const QString& wanted : QLocale().uiLanguages()) {
        if (const QString language = wanted.section(u'-', 0, 0);
            chosen.isEmpty() && languages().contains(language))
            chosen = language;
    }
    // Numbers are written as the sentences around them are, but in the desktop's own variety where it has
    // one.
    const QLocale plain(chosen.isEmpty() ? "en" : chosen);
    QLocale::setDefault(plain.language() == m_before.language() ? QLocale(m_before.name()) : plain);
    if (!m_ours.load(":/translations/" + chosen))
        return;
    QCoreApplication::installTranslator(&m_ours);
    if (m_qts.load("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qts);
}

Language::~Language()
{
    QLocale::setDefault(m_before);
}

} // namespace puzzlescope::ui
