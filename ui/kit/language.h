#pragma once

#include <QLocale>
#include <QTranslator>

namespace puzzlescope::ui {

/// The codes of the languages that the window speaks, English first.
QStringList languages();
/// Returns a language's name in that language.
QString languageName(const QString& code);
/// The code of the language that the user has chosen, or an empty one for the desktop's.
QString savedLanguage();

/// While it exists, windows are made in one language, with its way of writing numbers.
class Language {
public:
    /// An empty code means the desktop's language.
    explicit Language(const QString& code);
    ~Language();
    Language(const Language&) = delete;
    Language& operator=(const Language&) = delete;

private:
    QLocale m_before;
    QTranslator m_ours;
    QTranslator m_qts;
};

} // namespace puzzlescope::ui
