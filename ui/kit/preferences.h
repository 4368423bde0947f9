#pragma once

#include <QSettings>

namespace puzzlescope::ui {

inline QSettings preferences()
{
    return {QSettings::IniFormat, QSettings::UserScope, QStringLiteral("puzzlescope"),
            QStringLiteral("puzzlescope")};
}

} // namespace puzzlescope::ui
